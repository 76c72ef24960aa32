import { type Scale, scaleOf } from "../../map/scale.js";
import { originOf } from "../storage/anchors.js";

export function scaleOn(scene: Scene): Scale {
  const { size, distance, units, type } = scene.grid;
  return { ...scaleOf({ size, distance, units, type }), origin: originOf(scene) };
}

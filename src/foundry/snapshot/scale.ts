import { scaleOf, type Scale } from "../../map/scale.js";
import { originOf } from "../storage/anchors.js";

export function scaleOn(scene: Scene): Scale {
  const { size, distance, units } = scene.grid;
  return { ...scaleOf({ size, distance, units }), origin: originOf(scene) };
}

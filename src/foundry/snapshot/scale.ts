import { scaleOf, type Scale } from "../../map/scale.js";

export const scaleOn = ({ grid: { size, distance, units } }: Scene): Scale =>
  scaleOf({ size, distance, units });

import type { Segment } from "../../map/geometry.js";
import { boundaryOf, type Ground, rectanglesOf } from "../../map/room/index.js";
import type { Scale } from "../../map/scale.js";

/** Something to draw on the map, in pixels. */
export type MapFigure =
  | { style: "outline" | "doors" | "traps"; rectangles: ReturnType<typeof rectanglesOf>; boundary: Segment[] }
  | { style: "found" | "trap" | "missed" | "untried" | "pointer"; x: number; y: number };

export const groundFigure = (
  scale: Scale,
  ground: Ground,
  style: "outline" | "doors" | "traps",
): MapFigure | undefined =>
  ground.size
    ? { style, rectangles: rectanglesOf(scale, ground), boundary: boundaryOf(scale, ground) }
    : undefined;

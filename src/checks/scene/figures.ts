import type { Segment } from "../../map/geometry.js";
import { cellAt, columnOf, rowOf } from "../../map/ground/cells.js";
import type { Ground } from "../../map/ground/cells.js";
import { boundaryOf, rectanglesOf } from "../../map/ground/drawing.js";
import type { Scale } from "../../map/scale.js";
import { groupBy } from "../lists.js";

/** Something to draw on the map, in pixels. */
export type MapFigure =
  | { style: "outline" | "doors" | "traps"; rectangles: ReturnType<typeof rectanglesOf>; boundary: Segment[] }
  | { style: "found" | "trap" | "missed" | "untried" | "pointer"; x: number; y: number };

export const outlineOf = (scale: Scale, ground: Ground): MapFigure[] =>
  ground.size
    ? [{ style: "outline", rectangles: rectanglesOf(scale, ground), boundary: boundaryOf(scale, ground) }]
    : [];

/** In cells: 80 feet. */
const BLOCK = 32;

/** A figure for each block of the map, so that one more search changes only the few that it touches. */
export const groundInBlocks = (scale: Scale, ground: Ground, style: "doors" | "traps"): MapFigure[] =>
  groupBy(ground, (cell) => cellAt(Math.floor(columnOf(cell) / BLOCK), Math.floor(rowOf(cell) / BLOCK))).map(
    (cells) => {
      const block = new Set(cells);
      return { style, rectangles: rectanglesOf(scale, block), boundary: boundaryOf(scale, block, ground) };
    },
  );

/** Ground in pixels, to show on the map. */
import { between, centroidOf, distance, type Point, type Segment } from "../geometry.js";
import type { Scale } from "../scale.js";
import {
  type Cell,
  CELL_FEET,
  cellUnder,
  centreOf,
  columnOf,
  footOf,
  type Ground,
  inPixels,
  inReadingOrder,
  NEXT_ROW,
  rowOf,
} from "./cells.js";

interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A cell's north-west corner, in pixels. */
const cornerOf = (scale: Scale, cell: Cell): Point =>
  inPixels(scale, { x: columnOf(cell) * CELL_FEET, y: rowOf(cell) * CELL_FEET });

/** How many cells in a row pass a test, from a first one and by a step. */
function runFrom(first: Cell, step: number, passes: (cell: Cell) => boolean): number {
  let length = 0;
  while (passes(first + length * step)) length++;
  return length;
}

/** Few rectangles, in pixels, that cover each cell once. */
export function rectanglesOf(scale: Scale, ground: Ground): Rectangle[] {
  const side = CELL_FEET * footOf(scale);
  const bare = new Set(inReadingOrder(ground));
  const rectangles: Rectangle[] = [];
  for (const corner of bare) {
    const width = runFrom(corner, 1, (cell) => bare.has(cell));
    const rowFrom = (first: Cell): Cell[] => Array.from({ length: width }, (_, column) => first + column);
    const height = runFrom(corner, NEXT_ROW, (first) => rowFrom(first).every((cell) => bare.has(cell)));
    for (let row = 0; row < height; row++) {
      for (const cell of rowFrom(corner + row * NEXT_ROW)) bare.delete(cell);
    }
    rectangles.push({ ...cornerOf(scale, corner), width: width * side, height: height * side });
  }
  return rectangles;
}

/** The edge of the ground, in pixels, with each straight stretch as one line. It may be a piece of a larger `whole`. */
export function boundaryOf(scale: Scale, ground: Ground, whole = ground): Segment[] {
  const cells = inReadingOrder(ground);
  return [-NEXT_ROW, 1, NEXT_ROW, -1].flatMap((outward) => {
    const step = Math.abs(outward) === 1 ? NEXT_ROW : 1;
    const isEdge = (cell: Cell): boolean => ground.has(cell) && !whole.has(cell + outward);
    return cells
      .filter((cell) => isEdge(cell) && !isEdge(cell - step))
      .map((cell): Segment => {
        const from = cell + Math.max(0, outward);
        const to = from + runFrom(cell, step, isEdge) * step;
        return between(cornerOf(scale, from), cornerOf(scale, to));
      });
  });
}

/** The centre of the ground, in pixels, or the nearest cell's if that is outside it. No ground gives the origin. */
export function middleOf(scale: Scale, ground: Ground): Point {
  const centres = inReadingOrder(ground).map(centreOf);
  const middle = centroidOf(centres);
  const isWellInside = [-0.5, 0.5].every((dx) =>
    [-0.5, 0.5].every((dy) => ground.has(cellUnder({ x: middle.x + dx, y: middle.y + dy }))),
  );
  if (isWellInside || ground.size === 0) return inPixels(scale, middle);
  const nearest = centres.reduce((best, centre) =>
    distance(centre, middle) < distance(best, middle) ? centre : best,
  );
  return inPixels(scale, nearest);
}

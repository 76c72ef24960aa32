import { distance, type Point, type Segment } from "../geometry.js";
import type { Scale } from "../scale.js";
import {
  CELL_FEET,
  cellUnder,
  centreOf,
  columnOf,
  footOf,
  inFeet,
  inReadingOrder,
  NEXT_ROW,
  rowOf,
  type Cell,
  type Ground,
} from "./lattice.js";

interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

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
    rectangles.push({
      x: columnOf(corner) * side,
      y: rowOf(corner) * side,
      width: width * side,
      height: height * side,
    });
  }
  return rectangles;
}

/** The edge of the ground, in pixels, with each straight stretch as one line. */
export function boundaryOf(scale: Scale, ground: Ground): Segment[] {
  const side = CELL_FEET * footOf(scale);
  const cells = inReadingOrder(ground);
  return [-NEXT_ROW, 1, NEXT_ROW, -1].flatMap((outward) => {
    const onward = Math.abs(outward) === 1 ? NEXT_ROW : 1;
    const isEdge = (cell: Cell): boolean => ground.has(cell) && !ground.has(cell + outward);
    return cells
      .filter((cell) => isEdge(cell) && !isEdge(cell - onward))
      .map((cell): Segment => {
        // A cell stands for its north-west corner here.
        const from = cell + Math.max(0, outward);
        const to = from + runFrom(cell, onward, isEdge) * onward;
        return [columnOf(from) * side, rowOf(from) * side, columnOf(to) * side, rowOf(to) * side];
      });
  });
}

/** The centre of the ground, in pixels, or the nearest cell's if that is outside it. No ground gives 0,0. */
export function middleOf(scale: Scale, ground: Ground): Point {
  const foot = footOf(scale);
  const centres = inReadingOrder(ground).map((cell) => centreOf(cell, foot));
  const mean = (axis: "x" | "y"): number =>
    centres.reduce((sum, centre) => sum + centre[axis], 0) / (centres.length || 1);
  const middle = { x: mean("x"), y: mean("y") };
  const isWellInside = [-1, 1].every((dx) =>
    [-1, 1].every((dy) =>
      ground.has(cellUnder(inFeet({ x: middle.x + (dx * foot) / 2, y: middle.y + (dy * foot) / 2 }, foot))),
    ),
  );
  if (isWellInside || ground.size === 0) return middle;
  return centres.reduce((best, centre) =>
    distance(centre, middle) < distance(best, middle) ? centre : best,
  );
}

import type { Point } from "../geometry.js";
import { fromOrigin, onScene } from "../origin.js";
import type { Scale } from "../scale.js";

/** The side of a cell of the one lattice that covers a scene, from the origin of its map. */
export const CELL_FEET = 2.5;

/** The floor is measured at spots, four by four to a cell. */
export const SPOTS_ACROSS = 4;

export const SPOT_FEET = CELL_FEET / SPOTS_ACROSS;

/** A column and a row in one number. Cells sort in reading order. */
export type Cell = number;

export type Ground = ReadonlySet<Cell>;

/** What to add to a cell for the one below it. The one to its right is 1 more. */
export const NEXT_ROW = 2 ** 22;

export const cellAt = (column: number, row: number): Cell => row * NEXT_ROW + column;

export const rowOf = (cell: Cell): number => Math.floor(cell / NEXT_ROW + 0.5);

export const columnOf = (cell: Cell): number => cell - rowOf(cell) * NEXT_ROW;

export const inReadingOrder = (cells: Iterable<Cell>): Cell[] => [...cells].sort((a, b) => a - b);

/** Pixels to a foot of the lattice. A square of about five feet, such as 1.5 m, counts as exactly five. */
export function footOf({ square, pixelsPerFoot }: Scale): number {
  const feet = square / pixelsPerFoot;
  const round = Math.round(feet / 5) * 5;
  return Math.abs(feet - round) <= feet * 0.04 ? square / round : pixelsPerFoot;
}

/** Where a pixel of the scene lies on the lattice. */
export function inFeet(scale: Scale, pixel: Point): Point {
  const [{ x, y }, foot] = [fromOrigin(scale, pixel), footOf(scale)];
  return { x: x / foot, y: y / foot };
}

export function inPixels(scale: Scale, { x, y }: Point): Point {
  const foot = footOf(scale);
  return onScene(scale, { x: x * foot, y: y * foot });
}

/** The cell under a point that is given in feet. */
export const cellUnder = ({ x, y }: Point): Cell =>
  cellAt(Math.floor(x / CELL_FEET), Math.floor(y / CELL_FEET));

/** In feet. */
export const centreOf = (cell: Cell): Point => ({
  x: (columnOf(cell) + 0.5) * CELL_FEET,
  y: (rowOf(cell) + 0.5) * CELL_FEET,
});

/** Searched ground is a set of cells, on one lattice that covers the scene from the origin of its map. */
import { boxAround, comesNear } from "../box.js";
import type { TokenPosition } from "../floor-plan.js";
import type { Point, Segment } from "../geometry.js";
import { fromOrigin, onScene } from "../origin.js";
import { reachesPoint } from "../reach.js";
import type { Scale } from "../scale.js";

export const CELL_FEET = 2.5;

/** A column and a row in one number. Cells sort in reading order. */
export type Cell = number;

export type Ground = ReadonlySet<Cell>;

/** What to add to a cell for the one below it. The one to its right is 1 more. */
export const NEXT_ROW = 2 ** 22;

export const cellAt = (column: number, row: number): Cell => row * NEXT_ROW + column;

export const rowOf = (cell: Cell): number => Math.floor(cell / NEXT_ROW + 0.5);

export const columnOf = (cell: Cell): number => cell - rowOf(cell) * NEXT_ROW;

export const inReadingOrder = (cells: Iterable<Cell>): Cell[] => [...cells].sort((a, b) => a - b);

/** A square within this share of a multiple of five feet, such as 1.5 m, counts as exactly that. */
const SQUARE_GIVE = 0.04;

/** Pixels to a foot of the lattice. */
export function footOf({ square, pixelsPerFoot }: Scale): number {
  const feet = square / pixelsPerFoot;
  const round = Math.round(feet / 5) * 5;
  return Math.abs(feet - round) <= feet * SQUARE_GIVE ? square / round : pixelsPerFoot;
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

/** A little more than anyone reaches. */
const BEYOND_REACH_FEET = 11;

/** On a map of a whole country, one token covers more cells than can be listed. */
const MOST_FEET = 60;

/** The cells whose middles a token can reach, and always the one that it stands on. */
export function groundInReach(scale: Scale, walls: readonly Segment[], position: TokenPosition): Ground {
  const foot = footOf(scale);
  const body = ((Math.max(position.width, position.height, 1) - 1) * scale.square) / 2;
  const box = boxAround([position.centre], Math.min(body + BEYOND_REACH_FEET * foot, MOST_FEET * foot));
  const plan = {
    scale,
    walls: walls
      .filter((line) => comesNear(line, box))
      .map((line) => ({ line, solid: true, soundproof: true, bounds: true, secret: false, levels: [] })),
  };

  const from = inFeet(scale, { x: box.left, y: box.top });
  const to = inFeet(scale, { x: box.right, y: box.bottom });
  const ground = new Set([cellUnder(inFeet(scale, position.centre))]);
  for (let row = Math.round(from.y / CELL_FEET); row < Math.round(to.y / CELL_FEET); row++) {
    for (let column = Math.round(from.x / CELL_FEET); column < Math.round(to.x / CELL_FEET); column++) {
      const cell = cellAt(column, row);
      if (reachesPoint(plan, position, inPixels(scale, centreOf(cell)))) ground.add(cell);
    }
  }
  return ground;
}

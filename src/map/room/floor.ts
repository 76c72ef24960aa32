import type { Point } from "../geometry.js";
import { CELL_FEET, cellUnder, columnOf, rowOf, type Cell } from "./lattice.js";

/** The floor is measured at spots, four by four to a cell. */
const ACROSS = 4;

export const SPOT_FEET = CELL_FEET / ACROSS;

/** For each cell, a bit for each of its spots that is floor. */
export type Floor = ReadonlyMap<Cell, number>;

const spotOf = (feet: number): number => Math.floor(feet / SPOT_FEET);

const bitOf = ({ x, y }: Point): number => 1 << ((spotOf(y) & 3) * ACROSS + (spotOf(x) & 3));

export const isOn = (floor: Floor, point: Point): boolean =>
  ((floor.get(cellUnder(point)) ?? 0) & bitOf(point)) !== 0;

export function addTo(floor: Map<Cell, number>, point: Point): void {
  const cell = cellUnder(point);
  floor.set(cell, (floor.get(cell) ?? 0) | bitOf(point));
}

/** The middle of each spot of floor in a cell, in feet. */
export function spotsIn(floor: Floor, cell: Cell): Point[] {
  const bits = floor.get(cell) ?? 0;
  const spots: Point[] = [];
  for (let bit = 0; bit < ACROSS ** 2; bit++) {
    if (!(bits & (1 << bit))) continue;
    spots.push({
      x: columnOf(cell) * CELL_FEET + ((bit % ACROSS) + 0.5) * SPOT_FEET,
      y: rowOf(cell) * CELL_FEET + (Math.floor(bit / ACROSS) + 0.5) * SPOT_FEET,
    });
  }
  return spots;
}

/** In square feet. */
export function areaOf(bits: number): number {
  let spots = 0;
  for (let rest = bits; rest; rest &= rest - 1) spots++;
  return spots * SPOT_FEET ** 2;
}

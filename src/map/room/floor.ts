import type { Point } from "../geometry.js";
import { CELL_FEET, cellUnder, columnOf, rowOf, SPOT_FEET, SPOTS_ACROSS, type Cell } from "./lattice.js";
import { Raster, type Spot } from "./raster.js";

/** For each cell, a bit for each of its spots that is floor. */
export type Floor = ReadonlyMap<Cell, number>;

const spotOf = (feet: number): number => Math.floor(feet / SPOT_FEET);

const bitOf = ({ x, y }: Point): number => 1 << ((spotOf(y) & 3) * SPOTS_ACROSS + (spotOf(x) & 3));

export const isOn = (floor: Floor, point: Point): boolean =>
  ((floor.get(cellUnder(point)) ?? 0) & bitOf(point)) !== 0;

export function addTo(floor: Map<Cell, number>, point: Point): void {
  const cell = cellUnder(point);
  floor.set(cell, (floor.get(cell) ?? 0) | bitOf(point));
}

/** Adds many spots, to cells that have no floor yet. */
export function addSpots(floor: Map<Cell, number>, raster: Raster, spots: readonly Spot[]): void {
  const { columns } = raster;
  const bitsAt = new Uint16Array(raster.size);
  const corners: Spot[] = [];
  for (const spot of spots) {
    const across = (spot % columns) % SPOTS_ACROSS;
    const down = Math.floor(spot / columns) % SPOTS_ACROSS;
    const corner = spot - across - down * columns;
    const bits = bitsAt[corner] ?? 0;
    if (bits === 0) corners.push(corner);
    bitsAt[corner] = bits | (1 << (down * SPOTS_ACROSS + across));
  }
  for (const corner of corners) floor.set(cellUnder(raster.middleOf(corner)), bitsAt[corner] ?? 0);
}

/** The middle of each spot of floor in a cell, in feet. */
export function spotsIn(floor: Floor, cell: Cell): Point[] {
  const bits = floor.get(cell) ?? 0;
  const spots: Point[] = [];
  for (let bit = 0; bit < SPOTS_ACROSS ** 2; bit++) {
    if (!(bits & (1 << bit))) continue;
    spots.push({
      x: columnOf(cell) * CELL_FEET + ((bit % SPOTS_ACROSS) + 0.5) * SPOT_FEET,
      y: rowOf(cell) * CELL_FEET + (Math.floor(bit / SPOTS_ACROSS) + 0.5) * SPOT_FEET,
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

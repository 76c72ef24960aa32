import type { Segment } from "../geometry.js";

/** The work in a cell grows with the square of its walls, and a sweep's with the cells that it crosses. */
const WALLS_ACROSS = 6;

/** How wide to make the grid's cells: `widest`, or as little as half of that among very short walls. */
export function cellWidth(walls: readonly Segment[], widest: number): number {
  let length = 0;
  for (const wall of walls) length += Math.abs(wall[2] - wall[0]) + Math.abs(wall[3] - wall[1]);
  const fitting = length > 0 ? (WALLS_ACROSS * length) / walls.length : widest;
  return Math.max(widest / 2, Math.min(fitting, widest));
}

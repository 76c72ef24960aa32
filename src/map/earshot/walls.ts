import type { Point, Segment } from "../geometry.js";
import { TOUCH } from "./tolerances.js";

export const endsOf = (wall: Segment): Point[] => [
  { x: wall[0], y: wall[1] },
  { x: wall[2], y: wall[3] },
];

/** The same as `distance`, but several times faster than its `Math.hypot`, which matters in the inner loops. */
export const apart = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** Whether the wall's bounding box comes within `reach` of a point along both axes. */
export const overlaps = (wall: Segment, { x, y }: Point, reach: number): boolean =>
  (wall[0] >= x - reach || wall[2] >= x - reach) &&
  (wall[0] <= x + reach || wall[2] <= x + reach) &&
  (wall[1] >= y - reach || wall[3] >= y - reach) &&
  (wall[1] <= y + reach || wall[3] <= y + reach);

/** The same as `nearestOn`, without its `Math.hypot`, for a wall that has some length. */
export function closest(wall: Segment, { x, y }: Point): Point {
  const dx = wall[2] - wall[0];
  const dy = wall[3] - wall[1];
  const share = Math.min(1, Math.max(0, ((x - wall[0]) * dx + (y - wall[1]) * dy) / (dx * dx + dy * dy)));
  return { x: wall[0] + dx * share, y: wall[1] + dy * share };
}

export const wallsAt = (point: Point, walls: readonly Segment[]): Segment[] =>
  walls.filter((wall) => overlaps(wall, point, TOUCH) && apart(point, closest(wall, point)) < TOUCH);

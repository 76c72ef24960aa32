import type { Point, Segment } from "../geometry.js";
import { TOUCH } from "./tolerances.js";

/** The middle of the door, or the listener: everything is measured from here. */
export const CENTRE: Point = { x: 0, y: 0 };

export const endsOf = (wall: Segment): Point[] => [
  { x: wall[0], y: wall[1] },
  { x: wall[2], y: wall[3] },
];

/** The same as `distance`, but several times faster than its `Math.hypot`, which matters in the inner loops. */
export const apart = (a: Point, b: Point): number => {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
};

export const angleTo = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** The walls whose bounding boxes come within `reach` of a point along both axes. */
export function wallsNear({ x, y }: Point, reach: number, walls: readonly Segment[]): Segment[] {
  const near: Segment[] = [];
  for (const wall of walls) {
    const x0 = wall[0] - x;
    const x1 = wall[2] - x;
    if ((x0 > reach && x1 > reach) || (x0 < -reach && x1 < -reach)) continue;
    const y0 = wall[1] - y;
    const y1 = wall[3] - y;
    if ((y0 > reach && y1 > reach) || (y0 < -reach && y1 < -reach)) continue;
    near.push(wall);
  }
  return near;
}

/** The same as `nearestOn`, without its `Math.hypot`, for a wall that has some length. */
export function closest(wall: Segment, { x, y }: Point): Point {
  const dx = wall[2] - wall[0];
  const dy = wall[3] - wall[1];
  const share = Math.min(1, Math.max(0, ((x - wall[0]) * dx + (y - wall[1]) * dy) / (dx * dx + dy * dy)));
  return { x: wall[0] + dx * share, y: wall[1] + dy * share };
}

export const wallsAt = (point: Point, walls: readonly Segment[]): Segment[] =>
  wallsNear(point, TOUCH, walls).filter((wall) => apart(point, closest(wall, point)) < TOUCH);

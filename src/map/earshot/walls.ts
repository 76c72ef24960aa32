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

/** Whether a wall's bounding box comes within `reach` of a position along both axes. */
export function isNear(wall: Segment, x: number, y: number, reach: number): boolean {
  // Twice the distance to the box along each axis. Four comparisons would be slower, being hard to predict.
  return (
    Math.abs(wall[0] + wall[2] - 2 * x) - Math.abs(wall[0] - wall[2]) <= 2 * reach &&
    Math.abs(wall[1] + wall[3] - 2 * y) - Math.abs(wall[1] - wall[3]) <= 2 * reach
  );
}

export function wallsNear({ x, y }: Point, reach: number, walls: readonly Segment[]): Segment[] {
  const near: Segment[] = [];
  for (const wall of walls) if (isNear(wall, x, y, reach)) near.push(wall);
  return near;
}

/** How far along a wall of some length its nearest point lies, from 0 to 1. */
export function shareAlong(wall: Segment, x: number, y: number): number {
  const dx = wall[2] - wall[0];
  const dy = wall[3] - wall[1];
  const along = (x - wall[0]) * dx + (y - wall[1]) * dy;
  const whole = dx * dx + dy * dy;
  return along <= 0 ? 0 : along >= whole ? 1 : along / whole;
}

/** The distance from a position to a wall. It takes and makes no points, since the inner loops would drown in them. */
export function gapTo(wall: Segment, x: number, y: number): number {
  const share = shareAlong(wall, x, y);
  const dx = wall[0] + (wall[2] - wall[0]) * share - x;
  const dy = wall[1] + (wall[3] - wall[1]) * share - y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function wallsAt({ x, y }: Point, walls: readonly Segment[]): Segment[] {
  const touching: Segment[] = [];
  for (const wall of walls) if (isNear(wall, x, y, TOUCH) && gapTo(wall, x, y) < TOUCH) touching.push(wall);
  return touching;
}

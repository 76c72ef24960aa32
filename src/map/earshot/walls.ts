import { gapTo, type Point, type Segment } from "../geometry.js";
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

export function wallsAt({ x, y }: Point, walls: readonly Segment[]): Segment[] {
  const touching: Segment[] = [];
  for (const wall of walls) if (isNear(wall, x, y, TOUCH) && gapTo(wall, x, y) < TOUCH) touching.push(wall);
  return touching;
}

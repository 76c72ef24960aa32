import type { Point, Segment } from "../geometry.js";
import { TOUCH } from "./tolerances.js";
import { apart, closest, endsOf, wallsAt, wallsNear } from "./walls.js";

/** A gap of up to this share of a square is a slip of the map maker's hand, and is shut. */
export const HAIRLINE = 0.2;

const anyNearer = (walls: readonly Segment[], point: Point, gap: number): boolean =>
  walls.some((wall) => apart(point, closest(wall, point)) < gap - TOUCH);

/**
 * Short walls that shut the hairline gaps beside a wall's end. A gap is plugged only where it is narrowest:
 * plugs across the inside of every bend would wall in whoever stood there.
 */
export function plugsAt(end: Point, walls: readonly Segment[], hairline: number): Segment[] {
  const plugs: Segment[] = [];
  const near = wallsNear(end, hairline + TOUCH, walls);
  const joined = wallsAt(end, near);
  for (const wall of near) {
    const across = closest(wall, end);
    const gap = apart(end, across);
    if (gap < TOUCH || gap > hairline + TOUCH) continue;
    if (anyNearer(joined, across, gap)) continue;
    // Along the middle of a wall, the nearest point is already the narrowest.
    const atEnd = endsOf(wall).some((other) => apart(across, other) < TOUCH);
    if (!atEnd || !anyNearer(wallsAt(across, near), end, gap)) {
      plugs.push([end.x, end.y, across.x, across.y]);
    }
  }
  return plugs;
}

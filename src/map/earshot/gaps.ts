import type { Point, Segment } from "../geometry.js";
import { TOUCH } from "./tolerances.js";
import { apart, closest, overlaps, wallsAt } from "./walls.js";

/** A gap of up to this share of a square is a slip of the map maker's hand, and is shut. */
export const HAIRLINE = 0.2;

/**
 * Short walls that shut the hairline gaps beside a wall's end. A gap is plugged only where it is narrowest:
 * plugs across the inside of every bend would wall in whoever stood there.
 */
export function plugsAt(end: Point, walls: readonly Segment[], hairline: number): Segment[] {
  const plugs: Segment[] = [];
  const joined = wallsAt(end, walls);
  for (const wall of walls) {
    if (!overlaps(wall, end, hairline + TOUCH)) continue;
    const across = closest(wall, end);
    const gap = apart(end, across);
    if (gap < TOUCH || gap > hairline + TOUCH) continue;
    const narrows = (others: Segment[], towards: Point): boolean =>
      others.some((other) => apart(towards, closest(other, towards)) < gap - TOUCH);
    if (!narrows(joined, across) && !narrows(wallsAt(across, walls), end)) {
      plugs.push([end.x, end.y, across.x, across.y]);
    }
  }
  return plugs;
}

import { lengthOf, type Point, type Segment } from "../geometry.js";
import { TOUCH } from "./tolerances.js";
import { gapTo, shareAlong, wallsAt, wallsNear } from "./walls.js";

/** A gap of up to this share of a square is a slip of the map maker's hand, and is shut. */
export const HAIRLINE = 0.2;

function anyNearer(walls: readonly Segment[], x: number, y: number, gap: number): boolean {
  for (const wall of walls) if (gapTo(wall, x, y) < gap - TOUCH) return true;
  return false;
}

/**
 * Short walls that shut the hairline gaps beside a wall's end. A gap is plugged only where it is narrowest:
 * plugs across the inside of every bend would wall in whoever stood there.
 */
export function plugsAt(end: Point, walls: readonly Segment[], hairline: number): Segment[] {
  const plugs: Segment[] = [];
  const near = wallsNear(end, hairline + TOUCH, walls);
  const joined = wallsAt(end, near);
  for (const wall of near) {
    const gap = gapTo(wall, end.x, end.y);
    if (gap < TOUCH || gap > hairline + TOUCH) continue;
    const share = shareAlong(wall, end.x, end.y);
    const x = wall[0] + (wall[2] - wall[0]) * share;
    const y = wall[1] + (wall[3] - wall[1]) * share;
    if (anyNearer(joined, x, y, gap)) continue;
    // Along the middle of a wall, the nearest point is already the narrowest.
    const atEnd = Math.min(share, 1 - share) * lengthOf(wall) < TOUCH;
    if (!atEnd || !anyNearer(wallsAt({ x, y }, near), end.x, end.y, gap)) plugs.push([end.x, end.y, x, y]);
  }
  return plugs;
}

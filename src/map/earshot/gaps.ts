import { gapTo, lengthOf, shareAlong, type Point, type Segment } from "../geometry.js";
import { TOUCH } from "./tolerances.js";
import { wallsAt } from "./walls.js";

/** A gap of up to this share of a square is a slip of the map maker's hand, and is shut. */
export const HAIRLINE = 0.2;

function anyNearer(walls: readonly Segment[], x: number, y: number, gap: number): boolean {
  for (const wall of walls) if (gapTo(wall, x, y) < gap - TOUCH) return true;
  return false;
}

/**
 * A short wall that shuts the gap between a joint and a wall near it. A gap is plugged only where it is narrowest:
 * plugs across the inside of every bend would wall in whoever stood there.
 */
export function plugTo(
  joint: Point,
  wall: Segment,
  joined: readonly Segment[],
  near: readonly Segment[],
): Segment | undefined {
  const share = shareAlong(wall, joint.x, joint.y);
  const x = wall[0] + (wall[2] - wall[0]) * share;
  const y = wall[1] + (wall[3] - wall[1]) * share;
  const gap = Math.sqrt((x - joint.x) ** 2 + (y - joint.y) ** 2);
  if (anyNearer(joined, x, y, gap)) return undefined;
  // Along the middle of a wall, the nearest point is already the narrowest.
  const atEnd = Math.min(share, 1 - share) * lengthOf(wall) < TOUCH;
  if (atEnd && anyNearer(wallsAt({ x, y }, near), joint.x, joint.y, gap)) return undefined;
  return [joint.x, joint.y, x, y];
}

import { gapTo, nearestOn, type Point, type Segment } from "../geometry.js";
import { endOf, norm, startOf } from "./lines.js";
import { WallIndex } from "./wall-index.js";

/** Ten feet, with some give for walls that were drawn by hand. */
export const WIDEST_NECK = 10.5;

/** The share of a neck's circle that must be clear. The rest lets the walls of a passage be not quite parallel. */
const CLEAR_SHARE = 0.97;

/** The cosine of the sharpest angle that a neck can make with its own wall, and leave that much clear. */
const MOST_LEAN = Math.sqrt(1 - CLEAR_SHARE ** 2);

const MEETING = 1e-4;

/** The direction in which each wall leaves a point. */
function armsAt(point: Point, index: WallIndex): Point[] {
  const arms: Point[] = [];
  for (const line of index.around(point, MEETING)) {
    if (gapTo(line, point.x, point.y) > MEETING) continue;
    for (const end of [startOf(line), endOf(line)]) {
      const length = norm(end.x - point.x, end.y - point.y);
      if (length > MEETING) arms.push({ x: (end.x - point.x) / length, y: (end.y - point.y) / length });
    }
  }
  return arms;
}

const leansOn = (arms: readonly Point[], x: number, y: number): boolean =>
  arms.some((arm) => arm.x * x + arm.y * y > MOST_LEAN);

const firstWithin = (walls: readonly Segment[], { x, y }: Point, radius: number): Segment | undefined =>
  walls.find((wall) => gapTo(wall, x, y) < radius);

/**
 * The lines from a corner or a wall's end to another wall, across which the floor is at its narrowest:
 * no wall enters the circle that has the line for its diameter.
 */
export function necksFrom(corner: Point, index: WallIndex): Segment[] {
  const arms = armsAt(corner, index);
  const nearby = index.around(corner, WIDEST_NECK);
  const necks: Segment[] = [];
  // What spoils one circle usually spoils the next, so it is tried first.
  let spoiler: Segment | undefined;
  for (const line of nearby) {
    const far = nearestOn(line, corner);
    const dx = far.x - corner.x;
    const dy = far.y - corner.y;
    const width = norm(dx, dy);
    if (width < MEETING || width > WIDEST_NECK) continue;
    if (leansOn(arms, dx / width, dy / width)) continue;

    const middle = { x: corner.x + dx / 2, y: corner.y + dy / 2 };
    const radius = (width / 2) * CLEAR_SHARE;
    if (spoiler && gapTo(spoiler, middle.x, middle.y) < radius) continue;
    spoiler = firstWithin(nearby, middle, radius);
    if (!spoiler) necks.push([corner.x, corner.y, corner.x + dx, corner.y + dy]);
  }
  return necks;
}

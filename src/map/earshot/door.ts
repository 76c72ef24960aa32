import { lengthOf, turn, type Point, type Segment } from "../geometry.js";
import { ahead, aside, type View } from "./shadows.js";
import { CLEARANCE, TOUCH } from "./tolerances.js";
import { CENTRE } from "./walls.js";

/** Far enough from the door that the stops around a start cannot land back on the listener's side. */
const STEP = 4 * CLEARANCE;

/**
 * Where sound starts behind a door whose middle is the origin. A listener in line with the door has no near
 * side, and hears both.
 */
export function behindDoor(
  door: Segment,
  listener: Point,
  walls: readonly Segment[],
  hairline: number,
): Point[] {
  const length = lengthOf(door);
  if (length < 2 * TOUCH) return [CENTRE];
  const sides = [1, -1].filter((side) => (side * turn(door, listener)) / length < CLEARANCE);
  return sides.map((side) => {
    const facing = { x: (side * (door[1] - door[3])) / length, y: (side * (door[2] - door[0])) / length };
    // A door drawn over a wall seldom lies exactly on it, so step past any wall within a hairline.
    let depth = 0;
    for (const wall of walls) {
      const crossing = distanceAhead({ eye: CENTRE, facing }, wall);
      if (crossing <= hairline + TOUCH) depth = Math.max(depth, crossing);
    }
    return { x: facing.x * (depth + STEP), y: facing.y * (depth + STEP) };
  });
}

/** Where a wall crosses the line of sight; infinitely far if it misses it or runs along it. */
function distanceAhead(view: View, wall: Segment): number {
  const aside0 = aside(view, wall[0], wall[1]);
  const aside1 = aside(view, wall[2], wall[3]);
  const misses = Math.min(aside0, aside1) > TOUCH || Math.max(aside0, aside1) < -TOUCH;
  if (misses || Math.abs(aside0 - aside1) < TOUCH) return Infinity;
  return (
    (ahead(view, wall[2], wall[3]) * aside0 - ahead(view, wall[0], wall[1]) * aside1) / (aside0 - aside1)
  );
}

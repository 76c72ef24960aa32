/** How far sound travels round walls. docs/geometry.md has the method, with pictures. */
import type { PartialBarrier } from "../floor-plan.js";
import { along, lengthOf, quickDistance, turn, type Point, type Segment } from "../geometry.js";
import { sortIntoBuckets } from "./buckets.js";
import { shortestPaths } from "./paths.js";
import { ahead, aside, type View } from "./sweep.js";
import { CENTRE, CLEARANCE, filtersFor, isNear, MARGIN, TOUCH, wallsNear, type Filter } from "./walls.js";

export type { PartialBarrier };

export interface Soundscape {
  /** The walls and shut doors that block sound, in pixels. Those of no length are ignored. */
  barriers: readonly Segment[];
  /** The walls that stop only some sound. */
  partial?: readonly PartialBarrier[];
  /** Pixels per grid square. */
  square: number;
  /** Earshot in pixels. */
  range: number;
}

/** Sound is heard behind the middle of the door, which counts as shut; without one, at the listener. */
export interface Source {
  listener: Point;
  door?: Segment;
}

/** A gap of up to this share of a square is a slip in drawing the map, and is shut. */
export const HAIRLINE = 0.2;

/** Buckets are up to a square wide until earshot spans this many; then they grow, so that a fine grid costs no more. */
const MOST_BUCKETS = 40;

/** The work in a bucket grows with the square of its walls, and a sweep's with the buckets that it crosses. */
const WALLS_ACROSS = 6;

/** Far enough from the door that the waypoints around a start cannot land back on the listener's side. */
const PAST_DOOR = 4 * CLEARANCE;

/** How far sound travels from each point to the listener, in pixels; undefined where it does not arrive within range. */
export function earshot(
  { barriers, partial = [], square, range }: Soundscape,
  { listener, door }: Source,
  points: readonly Point[],
): (number | undefined)[] {
  // Keep the creatures and walls that a straight line could reach, even one at exactly the limit.
  const centre = door ? along(door, 0.5) : listener;
  const widest = Math.max(square, range / MOST_BUCKETS);
  const farthest = range + MARGIN * widest;
  const creatures = points.filter((point) => quickDistance(centre, point) < farthest);
  if (creatures.length === 0) return points.map(() => undefined);
  const radius = farthest + 2 * HAIRLINE * square;
  const near = wallsNear(centre, radius, barriers);

  // Measure in buckets from the centre, so that the tolerances suit any scene.
  const unit = bucketWidth(near, widest);
  const local = ({ x, y }: Point): Point => ({ x: (x - centre.x) / unit, y: (y - centre.y) / unit });
  const localWall = (wall: Segment): Segment => [
    (wall[0] - centre.x) / unit,
    (wall[1] - centre.y) / unit,
    (wall[2] - centre.x) / unit,
    (wall[3] - centre.y) / unit,
  ];
  const limit = farthest / unit;
  const hairline = (HAIRLINE * square) / unit;
  const walls = near.map(localWall);

  // Add the partial walls, each with what it lets through, and the door.
  const filters = new Map<Segment, Filter>();
  const filterOf = filtersFor(creatures);
  for (const barrier of partial) {
    if (!isNear(barrier.line, centre.x, centre.y, radius)) continue;
    const wall = localWall(barrier.line);
    walls.push(wall);
    const filter = filterOf(barrier);
    if (filter) filters.set(wall, filter);
  }
  if (door) walls.push(localWall(door));

  // Search outwards, from where the sound is heard to each creature.
  const buckets = sortIntoBuckets(walls, hairline, radius / unit, filters);
  const starts = door ? behindDoor(localWall(door), local(listener), walls, hairline) : [local(listener)];
  const lengths = shortestPaths(buckets, starts, creatures.map(local), limit);
  const lengthTo = new Map(creatures.map((point, index) => [point, lengths[index]]));
  return points.map((point) => {
    const length = lengthTo.get(point) ?? limit;
    return length < limit ? Math.min(range, length * unit) : undefined;
  });
}

/** How wide to make the buckets: `widest`, or as little as half of that among very short walls. */
export function bucketWidth(walls: readonly Segment[], widest: number): number {
  let length = 0;
  for (const wall of walls) length += Math.abs(wall[2] - wall[0]) + Math.abs(wall[3] - wall[1]);
  const fitting = length > 0 ? (WALLS_ACROSS * length) / walls.length : widest;
  return Math.max(widest / 2, Math.min(fitting, widest));
}

/** Where sound is heard behind a door. A listener in line with the door has no near side, and hears both. */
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
    return { x: facing.x * (depth + PAST_DOOR), y: facing.y * (depth + PAST_DOOR) };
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

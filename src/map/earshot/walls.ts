/** What a wall is to sound: when something touches it, and whose sound it lets through. */
import type { PartialBarrier } from "../floor-plan.js";
import { along, endOf, gapTo, quickLength, startOf, turn, type Point, type Segment } from "../geometry.js";

/** The middle of the door, or the listener. Everything is measured from here, in widths of a bucket. */
export const CENTRE: Point = { x: 0, y: 0 };

// Each tolerance is far above the one before, and the first is far above rounding error.

/** Things this close are in contact, so no ray slips through a joint. */
export const TOUCH = 1e-9;

/** Sound passes a corner this far out, so it is always plainly on one side of every wall. */
export const CLEARANCE = 1e-6;

/** Allowed at the edge of a bucket or of earshot, for the clearances that a path has gathered. */
export const MARGIN = 1e-4;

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

/**
 * The creatures whose sound can take some path, as bits, so that one search serves them all. Each creature has
 * two. The upper says that its sound gets through; the lower, that it could pass a limited wall as well.
 */
export type Sounds = bigint;

export const ALL_SOUNDS: Sounds = -1n;
export const SILENCE: Sounds = 0n;

/** Both bits of one creature among `count`. */
export const soundOf = (index: number, count: number): Sounds =>
  (1n << BigInt(index)) | (1n << BigInt(count + index));

export const pastLimited = (sounds: Sounds, count: number): Sounds =>
  BigInt.asUintN(count, sounds) << BigInt(count);

// Arithmetic on big integers is slow. The comparisons in these two spare a map of plain walls all of it.

export const without = (sounds: Sounds, others: Sounds): Sounds =>
  sounds === others || others === ALL_SOUNDS ? SILENCE : sounds & ~others;

export const overlap = (sounds: Sounds, others: Sounds): boolean =>
  sounds === ALL_SOUNDS || (sounds & others) !== SILENCE;

/** The sounds that can still travel along a ray, and the limited wall that it has crossed. */
export interface Ray {
  sounds: Sounds;
  limited: Segment | undefined;
}

const STOPPED: Ray = { sounds: SILENCE, limited: undefined };

/** What a wall does to a ray from `eye`. Meeting it twice changes nothing more. Walls are met in any order. */
export type Filter = (ray: Ray, eye: Point, wall: Segment) => Ray;

/** The walls that are not solid, and what each does to sound. */
export type Filters = Pick<ReadonlyMap<Segment, Filter>, "size" | "get">;

/** Gives each wall its filter, or none if it is solid to all these creatures. Two-way limited walls share one. */
export function filtersFor(creatures: readonly Point[]): (barrier: PartialBarrier) => Filter | undefined {
  const pastOne = pastLimited(ALL_SOUNDS, creatures.length);
  const limiting: Filter = (ray, eye, wall) => {
    const { sounds, limited } = ray;
    if (limited) return crossedAsOne(limited, wall, eye) ? ray : STOPPED;
    return { sounds: sounds === ALL_SOUNDS ? pastOne : pastLimited(sounds, creatures.length), limited: wall };
  };

  return (barrier) => {
    const { sound, side } = barrier;
    const filter = sound === "limited" ? limiting : admitting(admittedBy(barrier, creatures));
    if (!side) return filter;
    // The search runs from the listener, against the sound, which therefore meets the side away from the eye.
    return (ray, eye, wall) =>
      side === (turn(wall, eye) < 0 ? "left" : "right") ? ray : (filter?.(ray, eye, wall) ?? STOPPED);
  };
}

function admitting(admitted: Sounds): Filter | undefined {
  if (admitted === SILENCE) return undefined;
  return (ray) => {
    const sounds = ray.sounds & admitted;
    return sounds === ray.sounds ? ray : { sounds, limited: ray.limited };
  };
}

/** The creatures that are near enough to a proximity wall, or far enough from a reverse one. */
function admittedBy({ line, sound, threshold }: PartialBarrier, creatures: readonly Point[]): Sounds {
  let admitted = SILENCE;
  if (sound === "normal" || !threshold) return admitted;
  creatures.forEach(({ x, y }, index) => {
    const gap = gapTo(line, x, y);
    if (sound === "proximity" ? gap <= threshold : gap > threshold)
      admitted |= soundOf(index, creatures.length);
  });
  return admitted;
}

/** Whether a ray from `eye` that touches both walls has made only one crossing. */
const crossedAsOne = (a: Segment, b: Segment, eye: Point): boolean =>
  a === b || meetAcross(a, b, eye) || inLine(a, b);

/** Whether two walls leave a joint to opposite sides of the eye's ray to it, which is the only ray to touch both. */
function meetAcross(a: Segment, b: Segment, eye: Point): boolean {
  const startJoins = endsAt(b, a[0], a[1]);
  if (!startJoins && !endsAt(b, a[2], a[3])) return false;
  const toJoint: Segment = startJoins ? [eye.x, eye.y, a[0], a[1]] : [eye.x, eye.y, a[2], a[3]];
  return turn(toJoint, along(a, 0.5)) * turn(toJoint, along(b, 0.5)) < 0;
}

const endsAt = (wall: Segment, x: number, y: number): boolean =>
  (Math.abs(wall[0] - x) <= TOUCH && Math.abs(wall[1] - y) <= TOUCH) ||
  (Math.abs(wall[2] - x) <= TOUCH && Math.abs(wall[3] - y) <= TOUCH);

/** A ray crosses a line only once, however many walls are drawn along it. */
function inLine(a: Segment, b: Segment): boolean {
  const most = TOUCH * quickLength(a);
  return Math.abs(turn(a, startOf(b))) < most && Math.abs(turn(a, endOf(b))) < most;
}

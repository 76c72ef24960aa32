/** The walls that shape a room, in feet: each straight run as one line, the furniture apart, and no pillars. */
import { boxAround, boxOf, clip, comesNear, holds, type Box } from "../box.js";
import {
  between,
  cross,
  endOf,
  endsOf,
  gapTo,
  leftToRight,
  quickDistance,
  quickLength,
  startOf,
  turn,
  type Point,
  type Segment,
} from "../geometry.js";
import { byPlace, indexOf, WallIndex, type LinesIn } from "./wall-index.js";

/** Walls this close together were meant to meet. */
export const HAIRLINE_FEET = 1;

/** No more than the error of arithmetic. */
const EXACT_FEET = 1e-6;

/** Foundry keeps whole pixels, so splitting a slanting wall bends it by up to this many. */
const BEND_PIXELS = 1.2;

const MOST_BEND_FEET = 0.15;

/** Ten feet, with some give for walls that were drawn by hand. */
const PILLAR_FEET = 10.5;

const PILLAR_DIAGONAL = PILLAR_FEET * Math.SQRT2;

/** A searcher who is within something this wide has walked into a closet, not brushed against a pillar. */
const CLOSET_FEET = 4.5;

/** A wide mouth is looked for only from a wall this long, since a traced cave has too many corners to try. */
export const JAMB_FEET = 4;

/** The cosine of the most that a window may turn from the walls at its ends. */
const IN_LINE = 0.9;

export interface Layout {
  walls: WallIndex;
  /** The walls that are long enough to stand beside a wide opening. */
  jambs: WallIndex;
  /** What is walked round, and makes no opening. Absent if there is none. */
  furniture?: WallIndex;
}

/** Sorts whole walls and whole furniture by the parts that they play. */
export function layoutOf(
  walls: WallIndex,
  furniture: WallIndex | undefined,
  searchers: readonly Point[],
): Layout {
  const isWindow = (line: Segment): boolean => endsOf(line).every((end) => goesOnAs(line, end, walls));
  const wallsIn: LinesIn = (near) =>
    furniture ? [...walls.within(near), ...furniture.within(near).filter(isWindow)] : walls.within(near);
  const isPillar = pillarsAmong(wallsIn, searchers);
  const kept = indexOf(wallsIn, (line) => !isPillar(line), walls);
  const jambs = indexOf(wallsIn, (line) => quickLength(line) >= JAMB_FEET && !isPillar(line), walls);
  if (!furniture) return { walls: kept, jambs };

  // A pillar in a railing may help to shut floor off, so it is part of the railing.
  const allIn: LinesIn = (near) => [...walls.within(near), ...furniture.within(near)];
  const standsAlone = pillarsAmong(allIn, searchers);
  const isWall = (line: Segment): boolean => kept.around(startOf(line), EXACT_FEET).includes(line);
  return {
    walls: kept,
    jambs,
    furniture: indexOf(allIn, (line) => !isWall(line) && !standsAlone(line), walls),
  };
}

/** Whether a wall carries a line on from one of its ends. */
const goesOnAs = (line: Segment, end: Point, walls: WallIndex): boolean =>
  walls.around(end, HAIRLINE_FEET).some((wall) => {
    const product = (line[2] - line[0]) * (wall[2] - wall[0]) + (line[3] - line[1]) * (wall[3] - wall[1]);
    return (
      Math.abs(product) >= IN_LINE * quickLength(line) * quickLength(wall) &&
      gapTo(wall, end.x, end.y) <= HAIRLINE_FEET
    );
  });

/**
 * The walls in a box, from pixels to feet, or nothing if it has none. A secret door is a piece of a straight run, or lies
 * on top of one, so nothing that is worked out from these lines can give it away.
 */
export function wholeWalls(walls: readonly Segment[], foot: number, box: Box): WallIndex | undefined {
  const inPixels = boxOf([box.left * foot, box.top * foot, box.right * foot, box.bottom * foot]);
  const pieces: Segment[] = [];
  for (const wall of walls) {
    if (!comesNear(wall, inPixels)) continue;
    const piece = clip([wall[0] / foot, wall[1] / foot, wall[2] / foot, wall[3] / foot], box);
    if (piece && quickLength(piece) > EXACT_FEET) pieces.push(piece);
  }
  if (pieces.length === 0) return undefined;

  const index = WallIndex.of(pieces, box);
  const slack = Math.min(BEND_PIXELS / foot, MOST_BEND_FEET);
  const used = new Set<Segment>();
  function wholesFrom(first: Segment): Segment[] {
    if (used.has(first)) return [];
    const run = runFrom(first, index, slack, used);
    // Joining bent pieces depends on their order, so it starts from what exact joining has made the same.
    return joinInOrder(joinInOrder(run, EXACT_FEET).map(standard), slack);
  }
  return new WallIndex((patch) => index.within(patch).flatMap(wholesFrom), index);
}

const round = (feet: number): number => Math.round(feet * 2 ** 16) / 2 ** 16;

/** Rounded, and from left to right, so that equal walls are equal numbers. */
const standard = (line: Segment): Segment =>
  leftToRight([round(line[0]), round(line[1]), round(line[2]), round(line[3])]);

/** The pieces that touch in line, each with the next. They are marked as used. */
function runFrom(first: Segment, index: WallIndex, slack: number, used: Set<Segment>): Segment[] {
  const run = [first];
  used.add(first);
  for (const piece of run) {
    for (const other of index.within(boxOf(piece, slack))) {
      if (other === piece || used.has(other) || !joined(piece, other, slack)) continue;
      used.add(other);
      run.push(other);
    }
  }
  return run;
}

/** Grows lines from west to east. Each piece joins the latest line that will take it. */
function joinInOrder(pieces: readonly Segment[], slack: number): Segment[] {
  if (pieces.length === 1) return [...pieces];
  const done: Segment[] = [];
  let growing: Segment[] = [];
  for (let whole of pieces.map(leftToRight).sort(byPlace)) {
    const west = whole[0] - slack;
    const others: Segment[] = [];
    for (const line of growing) {
      const longer = joined(line, whole, slack);
      if (longer) whole = longer;
      else (Math.max(line[0], line[2]) < west ? done : others).push(line);
    }
    growing = [whole, ...others];
  }
  return [...done, ...growing].map(leftToRight);
}

/** The one line that two make, if they touch and neither strays from it by more than the slack. */
function joined(a: Segment, b: Segment, slack: number): Segment | undefined {
  if (!comesNear(a, boxOf(b, slack))) return undefined;
  const whole = spanOf(a, b);
  const limit = slack * quickLength(whole);
  return follows(a, whole, limit) && follows(b, whole, limit) && touch(a, b, slack) ? whole : undefined;
}

/** The line between the two ends that lie furthest apart along the first. */
function spanOf(a: Segment, b: Segment): Segment {
  const dx = a[2] - a[0];
  const dy = a[3] - a[1];
  const first = (b[0] - a[0]) * dx + (b[1] - a[1]) * dy;
  const second = (b[2] - a[0]) * dx + (b[3] - a[1]) * dy;
  const start = Math.min(first, second) >= 0 ? startOf(a) : first < second ? startOf(b) : endOf(b);
  const end =
    Math.max(first, second) <= dx * dx + dy * dy ? endOf(a) : first < second ? endOf(b) : startOf(b);
  return between(start, end);
}

const follows = (piece: Segment, line: Segment, mostTurn: number): boolean =>
  Math.abs(turn(line, startOf(piece))) <= mostTurn && Math.abs(turn(line, endOf(piece))) <= mostTurn;

export const touch = (a: Segment, b: Segment, gap: number): boolean =>
  endsNear(a, b, gap) || endsNear(b, a, gap) || cross(a, b);

const endsNear = (a: Segment, b: Segment, gap: number): boolean =>
  gapTo(a, b[0], b[1]) <= gap || gapTo(a, b[2], b[3]) <= gap;

/** Tells whether a line is in a free-standing group that fits in a 10-foot square, however it is turned. */
function pillarsAmong(linesIn: LinesIn, searchers: readonly Point[]): (line: Segment) => boolean {
  const verdicts = new Map<Segment, boolean>();

  /** Gathers the walls that touch, and stops as soon as they are known to be too many for a pillar. */
  function standsFree(first: Segment, group: Set<Segment>): boolean {
    for (const line of group) {
      if (quickLength(line) > PILLAR_DIAGONAL) return false;
      if (quickDistance(startOf(line), startOf(first)) > PILLAR_DIAGONAL) return false;
      for (const other of linesIn(boxOf(line, HAIRLINE_FEET))) {
        if (group.has(other) || !touch(line, other, HAIRLINE_FEET)) continue;
        if (verdicts.has(other)) return false;
        group.add(other);
      }
    }
    return true;
  }

  return (first) => {
    const known = verdicts.get(first);
    if (known !== undefined) return known;
    const group = new Set([first]);
    const verdict = standsFree(first, group) && isPillar([...group], searchers);
    for (const line of group) verdicts.set(line, verdict);
    return verdict;
  };
}

/** A group is no pillar if it is too large at every angle, or if it is a closet with a searcher in it. */
function isPillar(group: readonly Segment[], searchers: readonly Point[]): boolean {
  const corners = group.flatMap(endsOf);
  const sizeAt = (angle: Point): number[] =>
    sizeOf(boxAround(corners.map((corner) => turnedBy(angle, corner))));
  if (angles.every((angle) => Math.max(...sizeAt(angle)) > PILLAR_FEET)) return false;
  const box = boxAround(corners);
  const isOccupied = searchers.some((searcher) => holds(box, searcher) && shutsIn(group, searcher));
  return !isOccupied || angles.some((angle) => Math.min(...sizeAt(angle)) < CLOSET_FEET);
}

/** Whether there is wall whichever way one looks from a point, but for hairlines. */
function shutsIn(group: readonly Segment[], from: Point): boolean {
  const meetsWall = (x: number, y: number): boolean => {
    const ray: Segment = [from.x, from.y, from.x + x * PILLAR_DIAGONAL, from.y + y * PILLAR_DIAGONAL];
    return group.some((line) => cross(ray, line) || endsNear(ray, line, HAIRLINE_FEET / 2));
  };
  return angles.every(
    ({ x, y }) => meetsWall(x, y) && meetsWall(-y, x) && meetsWall(-x, -y) && meetsWall(y, -x),
  );
}

/** Every third degree of a quarter turn, each as its cosine and sine. */
const angles = Array.from({ length: 30 }, (_, step) => ({
  x: Math.cos((step * Math.PI) / 60),
  y: Math.sin((step * Math.PI) / 60),
}));

const turnedBy = ({ x: cos, y: sin }: Point, { x, y }: Point): Point => ({
  x: x * cos + y * sin,
  y: y * cos - x * sin,
});

const sizeOf = (box: Box): number[] => [box.right - box.left, box.bottom - box.top];

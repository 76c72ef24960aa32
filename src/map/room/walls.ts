/** The walls that shape a room, in feet: each straight run as one line, and no pillars. */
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

const BUCKET_FEET = 3;

/**
 * The walls in a box, from pixels to feet. A secret door is a piece of a straight run, or lies
 * on top of one, so nothing that is worked out from these lines can give it away.
 */
export function wholeWalls(walls: readonly Segment[], foot: number, box: Box): Segment[] {
  const inPixels = boxOf([box.left * foot, box.top * foot, box.right * foot, box.bottom * foot]);
  const pieces: Segment[] = [];
  for (const wall of walls) {
    if (!comesNear(wall, inPixels)) continue;
    const piece = clip([wall[0] / foot, wall[1] / foot, wall[2] / foot, wall[3] / foot], box);
    if (piece && quickLength(piece) > EXACT_FEET) pieces.push(piece);
  }
  // Joining bent pieces depends on their order, so it starts from what exact joining has made the same.
  const straight = joinAll(pieces, box, EXACT_FEET).map(standard).sort(byPlace);
  return joinAll(straight, box, Math.min(BEND_PIXELS / foot, MOST_BEND_FEET)).sort(byPlace);
}

const round = (feet: number): number => Math.round(feet * 2 ** 16) / 2 ** 16;

/** Rounded, and from left to right, so that equal walls are equal numbers. */
const standard = (line: Segment): Segment =>
  leftToRight([round(line[0]), round(line[1]), round(line[2]), round(line[3])]);

const byPlace = (a: Segment, b: Segment): number => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];

/** Grows each piece into the longest line that it can, from the pieces that touch it. */
function joinAll(pieces: readonly Segment[], box: Box, slack: number): Segment[] {
  const index = new WallIndex(pieces, box);
  const used = new Set<Segment>();
  const wholes: Segment[] = [];
  for (let whole of pieces) {
    if (used.has(whole)) continue;
    used.add(whole);
    const queue = [whole];
    for (const piece of queue) {
      for (const other of index.within(boxOf(piece, slack))) {
        const longer = used.has(other) ? undefined : joined(whole, other, slack);
        if (!longer) continue;
        whole = longer;
        used.add(other);
        queue.push(other);
      }
    }
    wholes.push(whole);
  }
  return wholes;
}

/** The one line that two make, if they touch and neither strays from it by more than the slack. */
function joined(a: Segment, b: Segment, slack: number): Segment | undefined {
  const dx = a[2] - a[0];
  const dy = a[3] - a[1];
  const first = (b[0] - a[0]) * dx + (b[1] - a[1]) * dy;
  const second = (b[2] - a[0]) * dx + (b[3] - a[1]) * dy;
  const start = Math.min(first, second) >= 0 ? startOf(a) : first < second ? startOf(b) : endOf(b);
  const end =
    Math.max(first, second) <= dx * dx + dy * dy ? endOf(a) : first < second ? endOf(b) : startOf(b);
  const whole = between(start, end);
  const limit = slack * quickLength(whole);
  return follows(a, whole, limit) && follows(b, whole, limit) && touch(a, b, slack) ? whole : undefined;
}

const follows = (piece: Segment, line: Segment, mostTurn: number): boolean =>
  Math.abs(turn(line, startOf(piece))) <= mostTurn && Math.abs(turn(line, endOf(piece))) <= mostTurn;

export const touch = (a: Segment, b: Segment, gap: number): boolean =>
  endsNear(a, b, gap) || endsNear(b, a, gap) || cross(a, b);

const endsNear = (a: Segment, b: Segment, gap: number): boolean =>
  gapTo(a, b[0], b[1]) <= gap || gapTo(a, b[2], b[3]) <= gap;

/** Leaves out the free-standing groups of walls that fit in a 10-foot square, however it is turned. */
export function withoutPillars(index: WallIndex, searchers: readonly Point[]): Segment[] {
  const stays = new Map<Segment, boolean>();

  /** Gathers the walls that touch, and stops as soon as they are known to be too many for a pillar. */
  function standsFree(first: Segment, group: Set<Segment>): boolean {
    for (const line of group) {
      if (quickLength(line) > PILLAR_DIAGONAL) return false;
      if (quickDistance(startOf(line), startOf(first)) > PILLAR_DIAGONAL) return false;
      for (const other of index.within(boxOf(line, HAIRLINE_FEET))) {
        if (group.has(other) || !touch(line, other, HAIRLINE_FEET)) continue;
        if (stays.has(other)) return false;
        group.add(other);
      }
    }
    return true;
  }

  for (const first of index.lines) {
    if (stays.has(first)) continue;
    const group = new Set([first]);
    const pillar = standsFree(first, group) && isPillar([...group], searchers);
    for (const line of group) stays.set(line, !pillar);
  }
  return index.lines.filter((line) => stays.get(line));
}

/** A group is no pillar if it is too large at every angle, or if it is a closet with a searcher in it. */
function isPillar(group: readonly Segment[], searchers: readonly Point[]): boolean {
  const corners = group.flatMap(endsOf);
  const boxAt = (angle: Point): Box => boxAround(corners.map((corner) => turnedBy(angle, corner)));
  const isClosetOf = (searcher: Point): boolean =>
    angles.every((angle) => {
      const box = boxAt(angle);
      return holds(box, turnedBy(angle, searcher)) && Math.min(...sizeOf(box)) >= CLOSET_FEET;
    });
  return (
    angles.some((angle) => Math.max(...sizeOf(boxAt(angle))) <= PILLAR_FEET) && !searchers.some(isClosetOf)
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

interface Entry extends Box {
  line: Segment;
  /** The last query that met it, so that a line in several buckets is given once. */
  query: number;
}

/** Lines, sorted into buckets by where they lie. */
export class WallIndex {
  readonly #buckets: (Entry[] | undefined)[];
  readonly #columns: number;
  #query = 0;

  constructor(
    readonly lines: readonly Segment[],
    readonly box: Box,
  ) {
    this.#columns = this.#column(box.right) + 1;
    this.#buckets = new Array<undefined>(this.#columns * (this.#row(box.bottom) + 1));
    for (const line of lines) {
      const { left, top, right, bottom } = boxOf(line);
      const entry = { left, top, right, bottom, line, query: 0 };
      const first = this.#column(left);
      const last = this.#column(right);
      for (let row = this.#row(top), lastRow = this.#row(bottom); row <= lastRow; row++) {
        for (let column = first; column <= last; column++) {
          (this.#buckets[row * this.#columns + column] ??= []).push(entry);
        }
      }
    }
  }

  /** Every line that enters a box, and a few that only come near. */
  within({ left, top, right, bottom }: Box): Segment[] {
    const found: Segment[] = [];
    const query = ++this.#query;
    const first = this.#column(left);
    const last = this.#column(right);
    for (let row = this.#row(top), lastRow = this.#row(bottom); row <= lastRow; row++) {
      for (let column = first; column <= last; column++) {
        const bucket = this.#buckets[row * this.#columns + column];
        if (!bucket) continue;
        for (const entry of bucket) {
          if (entry.right < left || entry.left > right || entry.bottom < top || entry.top > bottom) continue;
          if (entry.query !== query) found.push(entry.line);
          entry.query = query;
        }
      }
    }
    return found;
  }

  around({ x, y }: Point, feet: number): Segment[] {
    return this.within({ left: x - feet, top: y - feet, right: x + feet, bottom: y + feet });
  }

  #column(x: number): number {
    return bucketOf(x, this.box.left, this.box.right);
  }

  #row(y: number): number {
    return bucketOf(y, this.box.top, this.box.bottom);
  }
}

/** Counted from `low`, as an integer that indexes a list at full speed. The outermost hold all that lies beyond. */
const bucketOf = (position: number, low: number, high: number): number =>
  position < low ? 0 : (((position > high ? high : position) - low) / BUCKET_FEET) | 0;

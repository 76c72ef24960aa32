/** A room ends at walls, and at openings: narrowings of the floor beyond which it widens. */
import {
  along,
  endsOf,
  gapTo,
  nearestOn,
  quickDistance,
  quickLength,
  turn,
  type Point,
  type Segment,
} from "../geometry.js";
import { headings, SAMPLE_FEET, walk, type IsCut, type Link, type Raster, type Sample } from "./raster.js";
import { HAIRLINE_FEET, type WallIndex } from "./walls.js";

/** Ten feet, with some give for walls that were drawn by hand. */
const OPENING_FEET = 10.5;

/** The share of a narrowing's circle that must be clear. The rest lets the walls of a passage be not quite parallel. */
const CLEAR_SHARE = 0.97;

/** The cosine of the sharpest angle that a narrowing can make with its own wall, and leave that much clear. */
const MOST_LEAN = Math.sqrt(1 - CLEAR_SHARE ** 2);

/** A wall this near to a corner is one of its own. */
const MEETING_FEET = 1e-4;

/** Narrowings this close together are one, found from the corner at each end. */
const SAME_FEET = 0.01;

/** Two corridors that cross leave room for a circle √2 times their width, and that is not yet a wider place. */
const WIDER_BY_SHARE = 1.45;

/** Nor is every bulge in a narrow tunnel. */
const WIDER_BY_FEET = 4;

/** The least that the radius must gain for each foot. Between parallel walls it gains nothing. */
const LEAST_FLARE = 0.04;

/** How far the circle that looks for a wider place is rolled at a time. */
const ROLL_FEET = 1.25;

/** A recess no deeper than one square, with some give, belongs to the room. */
const RECESS_FEET = 5.5;

/** Narrowings are looked for around a block of this many samples across. */
const BLOCK = 8;

/** Tells whether a link is cut by something that ends a room: a wall, a hairline gap or an opening. */
export function roomLimits(raster: Raster, index: WallIndex, starts: readonly Sample[], feet: number): IsCut {
  const cuts = new Cuts(raster, index);
  const isOpening = remembered(
    (line) => widens(line, index) && recessesBeside(line, raster, (link) => cuts.has(link)).length === 0,
  );

  function allBut(passed: readonly Segment[]): IsCut {
    const endsRoom = remembered((line) => isOpening(line) && !passed.some((other) => isSame(other, line)));
    return (link) => cuts.has(link, endsRoom);
  }

  /** The openings at the ends of a doorway through a thick wall, for a sample that lies in one. */
  const endsOfDoorway = (start: Sample): Segment[] =>
    cuts
      .narrowingsNear(raster.middleOf(start), RECESS_FEET)
      .filter(
        (line) =>
          isOpening(line) && recessesBeside(line, raster, allBut([line])).some((recess) => recess.has(start)),
      );

  // A doorway is too small to be a room, so a searcher who stands in it has the rooms at its ends.
  // With companions in one of them they have only that, or the companions would have the other too.
  const doorways = starts.map((start) => ({ start, ends: endsOfDoorway(start) }));
  const inRooms = new Set(doorways.flatMap(({ start, ends }) => (ends.length ? [] : [start])));
  const passed = doorways.flatMap(({ start, ends }) => {
    const toCompanions = ends.find(
      (end) =>
        inRooms.size > 0 && walk(raster, allBut([end]), [start], feet).some((sample) => inRooms.has(sample)),
    );
    return toCompanions ? [toCompanions] : ends;
  });
  return allBut(passed);
}

function remembered(judge: (line: Segment) => boolean): (line: Segment) => boolean {
  const verdicts = new Map<Segment, boolean>();
  return (line) => {
    const verdict = verdicts.get(line) ?? judge(line);
    verdicts.set(line, verdict);
    return verdict;
  };
}

const isSame = (a: Segment, b: Segment): boolean => gapTo(a, b[0], b[1]) + gapTo(a, b[2], b[3]) < SAME_FEET;

const WALL = 1;
const NARROWING = 2;

/** What lies across each link. A walk sees little of a map, so narrowings are found only where it asks. */
class Cuts {
  readonly #kinds: Uint8Array;
  readonly #isKnown: Uint8Array;
  readonly #byLink = new Map<Link, Segment[]>();
  readonly #all: Segment[] = [];
  readonly #wallsTried = new Set<Segment>();
  readonly #cornersTried = new Map<number, number[]>();

  constructor(
    readonly raster: Raster,
    readonly index: WallIndex,
  ) {
    this.#kinds = new Uint8Array(raster.size * 2);
    this.#isKnown = new Uint8Array(raster.size);
    for (const line of index.lines) this.#addWall(line);
  }

  /** Whether a link is cut by a wall, a hairline gap, or a narrowing that counts. */
  has(link: Link, counts?: (narrowing: Segment) => boolean): boolean {
    if (!this.#isKnown[link >> 1]) this.#addBlock(link >> 1);
    const kind = this.#kinds[link];
    if (kind !== NARROWING || !counts) return kind === WALL;
    return this.#byLink.get(link)?.some(counts) ?? false;
  }

  narrowingsNear(point: Point, feet: number): Segment[] {
    this.#addNarrowingsAround(point, feet);
    return this.#all.filter((narrowing) => gapTo(narrowing, point.x, point.y) <= feet);
  }

  #addWall(line: Segment): void {
    for (const link of this.raster.linksCutBy(line)) this.#kinds[link] = WALL;
  }

  #addBlock(sample: Sample): void {
    const { columns } = this.raster;
    const column = sample % columns;
    const first = sample - (column % BLOCK) - (Math.floor(sample / columns) % BLOCK) * columns;
    const width = Math.min(BLOCK, columns - (first % columns));
    for (let row = 0; row < BLOCK; row++) {
      this.#isKnown.fill(1, first + row * columns, first + row * columns + width);
    }

    const half = (BLOCK * SAMPLE_FEET) / 2;
    const { x, y } = this.raster.middleOf(first);
    this.#addNarrowingsAround({ x: x + half, y: y + half }, half);
  }

  #addNarrowingsAround(point: Point, feet: number): void {
    for (const line of this.index.around(point, feet + OPENING_FEET)) {
      if (this.#wallsTried.has(line)) continue;
      this.#wallsTried.add(line);
      for (const corner of endsOf(line)) this.#addCorner(corner);
    }
  }

  #addCorner(corner: Point): void {
    const tried = this.#cornersTried.get(corner.x) ?? [];
    if (tried.includes(corner.y)) return;
    this.#cornersTried.set(corner.x, [...tried, corner.y]);

    for (const narrowing of narrowingsFrom(corner, this.index)) {
      this.#all.push(narrowing);
      if (quickLength(narrowing) <= HAIRLINE_FEET) this.#addWall(narrowing);
      for (const link of this.raster.linksCutBy(narrowing)) {
        this.#kinds[link] ||= NARROWING;
        this.#byLink.set(link, [...(this.#byLink.get(link) ?? []), narrowing]);
      }
    }
  }
}

/**
 * The lines from a corner or a wall's end to another wall, across which the floor is at its narrowest:
 * no wall enters the circle that has the line for its diameter.
 */
export function narrowingsFrom(corner: Point, index: WallIndex): Segment[] {
  const arms = armsAt(corner, index);
  const nearby = index.around(corner, OPENING_FEET);
  const narrowings: Segment[] = [];
  // The wall that enters one circle usually enters the next, so it is tried first.
  let inTheWay: Segment | undefined;
  for (const line of nearby) {
    const far = nearestOn(line, corner);
    const dx = far.x - corner.x;
    const dy = far.y - corner.y;
    const width = quickDistance(far, corner);
    if (width < MEETING_FEET || width > OPENING_FEET || leansOn(arms, dx / width, dy / width)) continue;

    const middle = { x: corner.x + dx / 2, y: corner.y + dy / 2 };
    const radius = (width / 2) * CLEAR_SHARE;
    if (inTheWay && gapTo(inTheWay, middle.x, middle.y) < radius) continue;
    inTheWay = firstWithin(nearby, middle, radius);
    if (!inTheWay) narrowings.push([corner.x, corner.y, corner.x + dx, corner.y + dy]);
  }
  return narrowings;
}

/** The direction in which each wall leaves a point. */
function armsAt(point: Point, index: WallIndex): Point[] {
  const arms: Point[] = [];
  for (const line of index.around(point, MEETING_FEET)) {
    if (gapTo(line, point.x, point.y) > MEETING_FEET) continue;
    for (const end of endsOf(line)) {
      const length = quickDistance(end, point);
      if (length > MEETING_FEET) arms.push({ x: (end.x - point.x) / length, y: (end.y - point.y) / length });
    }
  }
  return arms;
}

const leansOn = (arms: readonly Point[], x: number, y: number): boolean =>
  arms.some((arm) => arm.x * x + arm.y * y > MOST_LEAN);

const firstWithin = (walls: readonly Segment[], { x, y }: Point, radius: number): Segment | undefined =>
  walls.find((wall) => gapTo(wall, x, y) < radius);

/** Whether the floor opens into something wider, on either side of a narrowing. */
export const widens = (narrowing: Segment, index: WallIndex): boolean =>
  widensTowards(narrowing, 1, index) || widensTowards(narrowing, -1, index);

/** Rolls a circle away from a narrowing, midway between the walls, for as long as it has room to grow. */
function widensTowards(narrowing: Segment, sign: number, index: WallIndex): boolean {
  const width = quickLength(narrowing);
  const wanted = Math.max(width * WIDER_BY_SHARE, width + WIDER_BY_FEET) / 2;
  const right = { x: (narrowing[2] - narrowing[0]) / width, y: (narrowing[3] - narrowing[1]) / width };
  const centre = along(narrowing, 0.5);
  for (let rolled = ROLL_FEET; rolled <= wanted * 3; rolled += ROLL_FEET) {
    centre.x -= right.y * sign * ROLL_FEET;
    centre.y += right.x * sign * ROLL_FEET;
    const walls = index.around(centre, wanted + ROLL_FEET * 2);
    let radius = 0;
    for (let nudge = 0; nudge < 3; nudge++) {
      const [nearest, toLeft, toRight] = clearances(walls, centre, right, wanted + ROLL_FEET);
      radius = Math.max(radius, nearest);
      const shift = (toRight - toLeft) / 2;
      const limited = Math.sign(shift) * Math.min(Math.abs(shift), ROLL_FEET / 2, nearest);
      centre.x += right.x * limited;
      centre.y += right.y * limited;
    }
    if (radius >= wanted) return true;
    if (radius < width / 2 + rolled * LEAST_FLARE) return false;
  }
  return false;
}

/** How far the walls are from a point: the nearest of all, and the nearest to each side. */
function clearances(
  walls: readonly Segment[],
  centre: Point,
  right: Point,
  most: number,
): [nearest: number, toLeft: number, toRight: number] {
  let [nearest, toLeft, toRight] = [most, most, most];
  for (const wall of walls) {
    const point = nearestOn(wall, centre);
    const gap = quickDistance(point, centre);
    const aside = (point.x - centre.x) * right.x + (point.y - centre.y) * right.y;
    nearest = Math.min(nearest, gap);
    if (aside > gap / 4) toRight = Math.min(toRight, gap);
    else if (aside < -gap / 4) toLeft = Math.min(toLeft, gap);
  }
  return [nearest, toLeft, toRight];
}

/** The floor on each side of a narrowing that has no more than a square's depth of it. */
export function recessesBeside(narrowing: Segment, raster: Raster, isCut: IsCut): Set<Sample>[] {
  const mouth = new Set(raster.linksCutBy(narrowing));

  function recessOn(sign: number): Set<Sample>[] {
    const recess = new Set<Sample>();
    for (const link of mouth) {
      const [a, b] = raster.endsOf(link);
      const further =
        (turn(narrowing, raster.middleOf(a)) - turn(narrowing, raster.middleOf(b))) * sign > 0 ? a : b;
      if (!isCut(link)) recess.add(further);
    }
    // Depth first, which is the quickest way out of what is no recess.
    const untried = [...recess];
    for (let sample = untried.pop(); sample !== undefined; sample = untried.pop()) {
      const { x, y } = raster.middleOf(sample);
      if (gapTo(narrowing, x, y) > RECESS_FEET) return [];
      for (const heading of headings) {
        const link = raster.link(sample, heading);
        const next = raster.next(sample, heading);
        if (recess.has(next) || mouth.has(link) || isCut(link)) continue;
        recess.add(next);
        untried.push(next);
      }
    }
    return recess.size > 0 ? [recess] : [];
  }

  return [1, -1].flatMap(recessOn);
}

/** What lies across each link of a raster: a wall, furniture, or a narrowing of the floor that may be an opening. */
import { holds } from "../box.js";
import {
  between,
  endsOf,
  gapTo,
  nearestOn,
  quickDistance,
  quickLength,
  type Point,
  type Segment,
} from "../geometry.js";
import { headings, SAMPLE_FEET, type Link, type Raster, type Sample } from "./raster.js";
import type { WallIndex } from "./wall-index.js";
import { HAIRLINE_FEET, JAMB_FEET, type Layout } from "./walls.js";

/** Ten feet, with some give for walls that were drawn by hand. */
export const OPENING_FEET = 10.5;

/** Twenty feet, with the same give: the widest mouth of a passage. */
const PASSAGE_FEET = 20.5;

/** The share of a narrowing's circle that must be clear. The rest lets the walls of a passage be not quite parallel. */
const CLEAR_SHARE = 0.97;

/** The cosine of the sharpest angle that a narrowing can make with its own wall, and leave that much clear. */
const MOST_LEAN = Math.sqrt(1 - CLEAR_SHARE ** 2);

/** A wall this near to a corner is one of its own. */
const MEETING_FEET = 1e-4;

/** What furniture rings is a table if it is no wider than this, and otherwise floor that is shut off. */
const TABLE_FEET = 5.5;

/** Narrowings are looked for around a block of this many samples across. */
const BLOCK = 8;

const WALL = 1;
const FURNITURE = 2;
const NARROWING = 4;

/** A walk sees little of a map, so each block is worked out when it is first asked about. */
export class Cuts {
  readonly #kinds: Uint8Array;
  readonly #isKnown: Uint8Array;
  readonly #byLink = new Map<Link, Segment[]>();
  readonly #all: Segment[] = [];
  readonly #linesTried = new Set<Segment>();
  readonly #cornersTried = new Map<number, number[]>();

  constructor(
    readonly raster: Raster,
    readonly layout: Layout,
  ) {
    this.#kinds = new Uint8Array(raster.size * 2);
    this.#isKnown = new Uint8Array(raster.size);
  }

  /** Whether a link is cut by a wall, furniture, a hairline gap, or a narrowing that counts. */
  has(link: Link, counts?: (narrowing: Segment) => boolean): boolean {
    const kinds = this.#kindsAt(link);
    if (kinds !== NARROWING) return kinds !== 0;
    return counts !== undefined && (this.#byLink.get(link)?.some(counts) ?? false);
  }

  hasWall(link: Link): boolean {
    return (this.#kindsAt(link) & WALL) !== 0;
  }

  hasFurniture(link: Link): boolean {
    return (this.#kindsAt(link) & (WALL | FURNITURE)) === FURNITURE;
  }

  narrowingsNear(point: Point, feet: number): Segment[] {
    this.#addAround(point, feet);
    return this.#all.filter((narrowing) => gapTo(narrowing, point.x, point.y) <= feet);
  }

  #kindsAt(link: Link): number {
    if (!this.#isKnown[link >> 1]) this.#addBlock(link >> 1);
    return this.#kinds[link] ?? 0;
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
    this.#addAround({ x: x + half, y: y + half }, half);
  }

  #addAround(point: Point, feet: number): void {
    const { walls, jambs, furniture } = this.layout;
    for (const line of walls.around(point, feet + OPENING_FEET)) this.#addLine(line, WALL);
    for (const line of jambs.around(point, feet + PASSAGE_FEET)) this.#addLine(line, WALL);
    for (const line of furniture?.around(point, feet + HAIRLINE_FEET) ?? []) this.#addLine(line, FURNITURE);
  }

  #addLine(line: Segment, kind: number): void {
    if (this.#linesTried.has(line)) return;
    this.#linesTried.add(line);
    this.#mark(line, kind);
    for (const corner of endsOf(line)) {
      // The far end of a long wall is beyond any walk.
      if (!holds(this.raster.box, corner)) continue;
      if (kind === WALL) this.#addNarrowingsFrom(corner);
      else this.#plug(corner, this.layout.walls);
      this.#plug(corner, this.layout.furniture);
    }
  }

  /** Shuts the hairline gaps at which furniture was meant to meet something. */
  #plug(corner: Point, index: WallIndex | undefined): void {
    for (const line of index?.around(corner, HAIRLINE_FEET) ?? []) {
      const gap = between(corner, nearestOn(line, corner));
      if (quickLength(gap) <= HAIRLINE_FEET) this.#mark(gap, FURNITURE);
    }
  }

  #addNarrowingsFrom(corner: Point): void {
    const tried = this.#cornersTried.get(corner.x) ?? [];
    if (tried.includes(corner.y)) return;
    this.#cornersTried.set(corner.x, [...tried, corner.y]);

    for (const narrowing of narrowingsFrom(corner, this.layout.walls)) {
      this.#all.push(narrowing);
      // Few links have a second narrowing, so the rest share one list.
      const alone = [narrowing];
      for (const link of this.#mark(narrowing, quickLength(narrowing) <= HAIRLINE_FEET ? WALL : NARROWING)) {
        this.#byLink.set(link, this.#byLink.get(link)?.concat(alone) ?? alone);
      }
    }
  }

  #mark(line: Segment, kind: number): Link[] {
    const links = this.raster.linksCutBy(line);
    for (const link of links) this.#kinds[link] = (this.#kinds[link] ?? 0) | kind;
    return links;
  }
}

/**
 * The lines from a corner or a wall's end to another wall, across which the floor is at its narrowest:
 * no wall enters the circle that has the line for its diameter.
 */
export function narrowingsFrom(corner: Point, index: WallIndex): Segment[] {
  const arms = armsAt(corner, index);
  const widest = arms.some(({ length }) => length >= JAMB_FEET) ? PASSAGE_FEET : OPENING_FEET;
  const nearby = index.around(corner, widest);
  const narrowings: Segment[] = [];
  // The wall that enters one circle usually enters the next, so it is tried first.
  let inTheWay: Segment | undefined;
  for (const line of nearby) {
    const far = nearestOn(line, corner);
    const dx = far.x - corner.x;
    const dy = far.y - corner.y;
    const width = quickDistance(far, corner);
    if (width < MEETING_FEET || width > widest || leansOn(arms, dx / width, dy / width)) continue;

    const middle = { x: corner.x + dx / 2, y: corner.y + dy / 2 };
    const radius = (width / 2) * CLEAR_SHARE;
    if (inTheWay && gapTo(inTheWay, middle.x, middle.y) < radius) continue;
    inTheWay = firstWithin(nearby, middle, radius);
    if (!inTheWay) narrowings.push([corner.x, corner.y, corner.x + dx, corner.y + dy]);
  }
  return narrowings;
}

/** The direction in which a wall leaves a point, and how far it runs. */
interface Arm extends Point {
  length: number;
}

function armsAt(point: Point, index: WallIndex): Arm[] {
  const arms: Arm[] = [];
  for (const line of index.around(point, MEETING_FEET)) {
    if (gapTo(line, point.x, point.y) > MEETING_FEET) continue;
    for (const end of endsOf(line)) {
      const length = quickDistance(end, point);
      if (length > MEETING_FEET)
        arms.push({ x: (end.x - point.x) / length, y: (end.y - point.y) / length, length });
    }
  }
  return arms;
}

const leansOn = (arms: readonly Point[], x: number, y: number): boolean =>
  arms.some((arm) => arm.x * x + arm.y * y > MOST_LEAN);

const firstWithin = (walls: readonly Segment[], { x, y }: Point, radius: number): Segment | undefined =>
  walls.find((wall) => gapTo(wall, x, y) < radius);

/** The samples inside the benches and tables that stand on a floor, where these are drawn as narrow rings. */
export function underFurniture(floor: readonly Sample[], cuts: Cuts): Sample[] {
  const {
    raster,
    layout: { furniture },
  } = cuts;
  if (!furniture) return [];
  const isFloor = raster.marked(floor);
  const isTried = new Uint8Array(raster.size);
  const isByFurniture = (point: Point): boolean =>
    furniture.around(point, TABLE_FEET / 2).some((line) => gapTo(line, point.x, point.y) <= TABLE_FEET / 2);

  function ringAround(first: Sample): Sample[] {
    const inside = new Set([first]);
    for (const sample of inside) {
      let isTable = !isFloor[sample] && !isTried[sample] && isByFurniture(raster.middleOf(sample));
      for (const heading of headings) {
        const link = raster.link(sample, heading);
        if (cuts.hasWall(link)) isTable = false;
        else if (!cuts.hasFurniture(link)) inside.add(raster.next(sample, heading));
      }
      if (isTable) continue;
      for (const tried of inside) isTried[tried] = 1;
      return [];
    }
    for (const sample of inside) isTried[sample] = 1;
    return [...inside];
  }

  const rings: Sample[][] = [];
  for (const sample of floor) {
    for (const heading of headings) {
      const next = raster.next(sample, heading);
      if (!isFloor[next] && !isTried[next] && cuts.hasFurniture(raster.link(sample, heading)))
        rings.push(ringAround(next));
    }
  }
  return rings.flat();
}

import { gapTo, type Point, type Segment } from "../geometry.js";
import { SPOT_FEET } from "./lattice.js";
import { endOf, HAIRLINE, spanOf, startOf } from "./lines.js";
import { necksFrom, WIDEST_NECK } from "./necks.js";
import { Raster, type Link, type Spot } from "./raster.js";
import { WallIndex } from "./wall-index.js";

/** Necks are looked for around a patch of this many spots across. */
const PATCH = 8;

const WALL = 1;
const NECK = 2;

/** What lies across each link. A walk sees little of a map, so necks are found only where it asks. */
export class Cuts {
  readonly #kinds: Uint8Array;
  readonly #surveyed: Uint8Array;
  readonly #necks = new Map<Link, Segment[]>();
  readonly #everyNeck: Segment[] = [];
  readonly #wallsTried = new Set<Segment>();
  readonly #cornersTried = new Map<number, number[]>();

  constructor(
    readonly raster: Raster,
    readonly index: WallIndex,
  ) {
    this.#kinds = new Uint8Array(raster.size * 2);
    this.#surveyed = new Uint8Array(raster.size);
    for (const line of index.lines) this.#addWall(line);
  }

  /** Whether a link is cut by a wall, a hairline gap, or a neck that counts. */
  has(link: Link, counts?: (neck: Segment) => boolean): boolean {
    if (!this.#surveyed[link >> 1]) this.#survey(link >> 1);
    const kind = this.#kinds[link];
    if (kind !== NECK || !counts) return kind === WALL;
    return this.#necks.get(link)?.some(counts) ?? false;
  }

  necksNear(point: Point, feet: number): Segment[] {
    this.#addNecksAround(point, feet);
    return this.#everyNeck.filter((neck) => gapTo(neck, point.x, point.y) <= feet);
  }

  #addWall(line: Segment): void {
    for (const link of this.raster.linksCutBy(line)) this.#kinds[link] = WALL;
  }

  #survey(spot: Spot): void {
    const { columns } = this.raster;
    const column = spot % columns;
    const first = spot - (column % PATCH) - (Math.floor(spot / columns) % PATCH) * columns;
    const width = Math.min(PATCH, columns - (first % columns));
    for (let row = 0; row < PATCH; row++) {
      this.#surveyed.fill(1, first + row * columns, first + row * columns + width);
    }

    const half = (PATCH * SPOT_FEET) / 2;
    const { x, y } = this.raster.middleOf(first);
    this.#addNecksAround({ x: x + half, y: y + half }, half);
  }

  #addNecksAround(point: Point, feet: number): void {
    for (const line of this.index.around(point, feet + WIDEST_NECK)) {
      if (this.#wallsTried.has(line)) continue;
      this.#wallsTried.add(line);
      this.#addCorner(startOf(line));
      this.#addCorner(endOf(line));
    }
  }

  #addCorner(corner: Point): void {
    const tried = this.#cornersTried.get(corner.x) ?? [];
    if (tried.includes(corner.y)) return;
    this.#cornersTried.set(corner.x, [...tried, corner.y]);

    for (const neck of necksFrom(corner, this.index)) {
      this.#everyNeck.push(neck);
      if (spanOf(neck) <= HAIRLINE) this.#addWall(neck);
      for (const link of this.raster.linksCutBy(neck)) {
        this.#kinds[link] ||= NECK;
        this.#necks.set(link, [...(this.#necks.get(link) ?? []), neck]);
      }
    }
  }
}

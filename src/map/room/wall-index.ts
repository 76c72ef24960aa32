/** Finds the lines near a place. A walk sees little of a map, so an index can put off working its lines out until asked. */
import { boxOf, type Box } from "../box.js";
import type { Point, Segment } from "../geometry.js";

/** Buckets are sized to hold about one line each, within these bounds. */
const LEAST_BUCKET_FEET = 3;
const MOST_BUCKET_FEET = 12;

/** Lines are worked out for a patch of so many buckets across. */
const PATCH = 2;

/** Keeps a patch off its neighbours, so that asking another index for it fills only the same patch there. */
const NUDGE_FEET = 1e-9;

/** A line is taken to be this much larger, so that one between two patches is in both. */
const HALO_FEET = NUDGE_FEET * 4;

interface Entry extends Box {
  line: Segment;
  /** The last query that met it, so that a line in several buckets is given once. */
  query: number;
}

/** Gives the lines that enter a box. */
export type LinesIn = (box: Box) => Segment[];

/** The buckets of an index. One that draws on another has the same. */
interface Frame {
  box: Box;
  bucketFeet: number;
}

/** Lines, sorted into buckets by where they lie. */
export class WallIndex implements Frame {
  readonly box: Box;
  readonly bucketFeet: number;
  readonly #buckets: (Entry[] | undefined)[];
  readonly #columns: number;
  readonly #linesIn?: LinesIn;
  readonly #isFilled?: Uint8Array;
  #query = 0;

  static of(lines: readonly Segment[], box: Box): WallIndex {
    const spacing = Math.sqrt(((box.right - box.left) * (box.bottom - box.top)) / lines.length);
    const bucketFeet = Math.min(Math.max(Math.round(spacing), LEAST_BUCKET_FEET), MOST_BUCKET_FEET);
    return new WallIndex(lines, { box, bucketFeet });
  }

  /** A function is asked once for each patch, and must give no line twice. */
  constructor(lines: readonly Segment[] | LinesIn, { box, bucketFeet }: Frame) {
    this.box = box;
    this.bucketFeet = bucketFeet;
    this.#columns = this.#column(box.right) + 1;
    this.#buckets = new Array<undefined>(this.#columns * (this.#row(box.bottom) + 1));
    if (typeof lines === "function") {
      this.#linesIn = lines;
      this.#isFilled = new Uint8Array(this.#buckets.length);
    } else {
      for (const line of lines) this.#add(line);
    }
  }

  /** Every line that enters a box, and a few that only come near. Their order means nothing. */
  within({ left, top, right, bottom }: Box): Segment[] {
    const first = this.#column(left);
    const last = this.#column(right);
    const firstRow = this.#row(top);
    const lastRow = this.#row(bottom);
    this.#fill(first, last, firstRow, lastRow);

    const found: Segment[] = [];
    const query = ++this.#query;
    for (let row = firstRow; row <= lastRow; row++) {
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

  #fill(first: number, last: number, firstRow: number, lastRow: number): void {
    if (!this.#linesIn || !this.#isFilled) return;
    for (let row = firstRow - (firstRow % PATCH); row <= lastRow; row += PATCH) {
      for (let column = first - (first % PATCH); column <= last; column += PATCH) {
        if (this.#isFilled[row * this.#columns + column]) continue;
        this.#isFilled[row * this.#columns + column] = 1;
        const left = this.box.left + column * this.bucketFeet + NUDGE_FEET;
        const top = this.box.top + row * this.bucketFeet + NUDGE_FEET;
        const size = PATCH * this.bucketFeet - NUDGE_FEET * 2;
        for (const line of this.#linesIn({ left, top, right: left + size, bottom: top + size }))
          this.#add(line);
      }
    }
  }

  #add(line: Segment): void {
    const { left, top, right, bottom } = boxOf(line, HALO_FEET);
    const entry = { left, top, right, bottom, line, query: 0 };
    const first = this.#column(left);
    const last = this.#column(right);
    for (let row = this.#row(top), lastRow = this.#row(bottom); row <= lastRow; row++) {
      for (let column = first; column <= last; column++) {
        (this.#buckets[row * this.#columns + column] ??= []).push(entry);
      }
    }
  }

  #column(x: number): number {
    return bucketOf(x, this.box.left, this.box.right, this.bucketFeet);
  }

  #row(y: number): number {
    return bucketOf(y, this.box.top, this.box.bottom, this.bucketFeet);
  }
}

/** Counted from `low`, as an integer that indexes a list at full speed. The outermost hold all that lies beyond. */
const bucketOf = (position: number, low: number, high: number, size: number): number =>
  position < low ? 0 : (((position > high ? high : position) - low) / size) | 0;

/** An index of those lines that count. Each is judged once, when somebody first looks near it. */
export function indexOf(linesIn: LinesIn, counts: (line: Segment) => boolean, frame: Frame): WallIndex {
  const seen = new Set<Segment>();
  return new WallIndex(
    (patch) => linesIn(patch).filter((line) => !seen.has(line) && seen.add(line) && counts(line)),
    frame,
  );
}

/** Lines from west to east, so that equal walls are equal lists. */
export const byPlace = (a: Segment, b: Segment): number =>
  a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];

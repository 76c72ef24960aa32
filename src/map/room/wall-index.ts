/** Finds the lines near a place. A walk sees little of a map, so an index can put off working its lines out until asked. */
import { boxOf, type Box } from "../box.js";
import type { Point, Segment } from "../geometry.js";

const BUCKET_FEET = 3;

/** Lines are worked out for a patch of so many buckets across. */
const PATCH = 2;

const PATCH_FEET = BUCKET_FEET * PATCH;

/** Keeps a patch off the next, so that asking another index for it fills only the same patch there. */
const NUDGE_FEET = 1e-9;

interface Entry extends Box {
  line: Segment;
  /** The last query that met it, so that a line in several buckets is given once. */
  query: number;
}

/** Gives the lines that enter a box. */
export type LinesIn = (box: Box) => Segment[];

/** Lines, sorted into buckets by where they lie. */
export class WallIndex {
  readonly #buckets: (Entry[] | undefined)[];
  readonly #columns: number;
  readonly #linesIn?: LinesIn;
  readonly #isFilled?: Uint8Array;
  #query = 0;

  /** A function is asked once for each patch, and must give no line twice. */
  constructor(
    lines: readonly Segment[] | LinesIn,
    readonly box: Box,
  ) {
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
        const left = this.box.left + column * BUCKET_FEET;
        const top = this.box.top + row * BUCKET_FEET;
        const patch = {
          left,
          top,
          right: left + PATCH_FEET - NUDGE_FEET,
          bottom: top + PATCH_FEET - NUDGE_FEET,
        };
        for (const line of this.#linesIn(patch)) this.#add(line);
      }
    }
  }

  #add(line: Segment): void {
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

/** An index of those lines that count. Each is judged once, when somebody first looks near it. */
export function indexOf(linesIn: LinesIn, counts: (line: Segment) => boolean, box: Box): WallIndex {
  const seen = new Set<Segment>();
  return new WallIndex(
    (patch) => linesIn(patch).filter((line) => !seen.has(line) && seen.add(line) && counts(line)),
    box,
  );
}

/** Lines from west to east, so that equal walls are equal lists. */
export const byPlace = (a: Segment, b: Segment): number =>
  a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];

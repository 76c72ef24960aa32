import { boxOf, type Box } from "../box.js";
import type { Point, Segment } from "../geometry.js";

const BUCKET_FEET = 3;

/** Counted from `low`, as an integer that indexes a list at full speed. The outermost hold all that lies beyond. */
const bucketOf = (position: number, low: number, high: number): number =>
  position < low ? 0 : (((position > high ? high : position) - low) / BUCKET_FEET) | 0;

interface Entry extends Box {
  line: Segment;
  /** The last query that met it, so that a line in several buckets is given once. */
  query: number;
}

/** Lines, in feet, sorted into buckets by where they lie. */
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

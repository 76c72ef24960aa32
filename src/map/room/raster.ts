import type { Box } from "../box.js";
import type { Point, Segment } from "../geometry.js";
import { CELL_FEET, SPOT_FEET, SPOTS_ACROSS } from "./lattice.js";

/** A place in a raster's arrays. */
export type Spot = number;

/** The way between two neighbouring spots: twice the upper or left one, and 1 more if it runs down. */
export type Link = number;

/** Quarter turns clockwise from north. */
export const headings = [0, 1, 2, 3];

/** Spots lie a little off their middles, by amounts that no map uses, so that no wall runs through one. */
const OFF_X = 0.5 + Math.PI / 1000;
const OFF_Y = 0.5 + Math.E / 1300;

/** The spots in a box, from a cell's corner. Walls cut the links between spots, so they take up no floor however they lie. */
export class Raster {
  readonly columns: number;
  readonly size: number;
  readonly #rows: number;
  readonly #left: number;
  readonly #top: number;

  constructor({ left, top, right, bottom }: Box) {
    this.#left = Math.floor(left / CELL_FEET) * SPOTS_ACROSS;
    this.#top = Math.floor(top / CELL_FEET) * SPOTS_ACROSS;
    this.columns = Math.ceil(right / SPOT_FEET) - this.#left;
    this.#rows = Math.ceil(bottom / SPOT_FEET) - this.#top;
    this.size = this.columns * this.#rows;
  }

  spotAt({ x, y }: Point): Spot {
    return (Math.floor(y / SPOT_FEET) - this.#top) * this.columns + Math.floor(x / SPOT_FEET) - this.#left;
  }

  middleOf(spot: Spot): Point {
    return {
      x: (this.#left + (spot % this.columns) + 0.5) * SPOT_FEET,
      y: (this.#top + Math.floor(spot / this.columns) + 0.5) * SPOT_FEET,
    };
  }

  next(spot: Spot, heading: number): Spot {
    if (heading & 1) return heading === 1 ? spot + 1 : spot - 1;
    return heading === 2 ? spot + this.columns : spot - this.columns;
  }

  link(spot: Spot, heading: number): Link {
    if (heading & 1) return (heading === 1 ? spot : spot - 1) * 2;
    return (heading === 2 ? spot : spot - this.columns) * 2 + 1;
  }

  endsOf(link: Link): [Spot, Spot] {
    const first = link >> 1;
    return [first, first + (link & 1 ? this.columns : 1)];
  }

  linksCutBy(line: Segment): Link[] {
    const x0 = line[0] / SPOT_FEET - this.#left - OFF_X;
    const y0 = line[1] / SPOT_FEET - this.#top - OFF_Y;
    const x1 = line[2] / SPOT_FEET - this.#left - OFF_X;
    const y1 = line[3] / SPOT_FEET - this.#top - OFF_Y;
    const links: Link[] = [];
    for (let row = Math.ceil(Math.min(y0, y1)); row < Math.max(y0, y1); row++) {
      this.#addLink(links, Math.floor(x0 + ((row - y0) * (x1 - x0)) / (y1 - y0)), row, 0);
    }
    for (let column = Math.ceil(Math.min(x0, x1)); column < Math.max(x0, x1); column++) {
      this.#addLink(links, column, Math.floor(y0 + ((column - x0) * (y1 - y0)) / (x1 - x0)), 1);
    }
    return links;
  }

  #addLink(links: Link[], column: number, row: number, down: 0 | 1): void {
    if (column < 0 || column >= this.columns || row < 0 || row >= this.#rows) return;
    links.push((row * this.columns + column) * 2 + down);
  }
}

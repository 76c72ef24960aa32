/** The floor is tried at samples, points on a fine lattice. Walls cut the links between them, and so take up no floor. */
import type { Box } from "../box.js";
import type { Point, Segment } from "../geometry.js";
import { CELL_FEET } from "../ground/cells.js";

/** Along each side of a cell. */
export const SAMPLES_ACROSS = 4;

export const SAMPLE_FEET = CELL_FEET / SAMPLES_ACROSS;

/** A place in a raster's arrays. */
export type Sample = number;

/** The way between two neighbouring samples: twice the upper or left one, and 1 more if it runs down. */
export type Link = number;

export type IsCut = (link: Link) => boolean;

/** Quarter turns clockwise from north. */
export const headings = [0, 1, 2, 3];

/** Samples lie a little off their middles, by amounts that no map uses, so that no wall runs through one. */
const OFF_X = 0.5 + Math.PI / 1000;
const OFF_Y = 0.5 + Math.E / 1300;

/** Samples that are reached at about the same time are taken in any order, which saves sorting them. */
const BATCHES_PER_STEP = 4;

/** The samples within a walk of the starts, by the fast marching method. */
export function walk(raster: Raster, isCut: IsCut, starts: readonly Sample[], feet: number): Sample[] {
  // Time is counted in steps, from 1 so that 0 can mean never.
  const end = 1 + feet / SAMPLE_FEET;
  const times = new Float32Array(raster.size);
  // When the front first came beside each sample: from above or below, then from left or right.
  const beside = new Float32Array(raster.size * 2);
  const settled = new Uint8Array(raster.size);
  const batches = new Array<Sample[] | undefined>(Math.floor(end * BATCHES_PER_STEP) + 1);
  const reached: Sample[] = [];

  function schedule(sample: Sample, time: number): void {
    times[sample] = time;
    if (time <= end) (batches[Math.floor(time * BATCHES_PER_STEP)] ??= []).push(sample);
  }

  function settle(sample: Sample): void {
    settled[sample] = 1;
    reached.push(sample);
    const time = times[sample] ?? 0;
    for (let heading = 0; heading < 4; heading++) {
      const next = raster.next(sample, heading);
      const axis = next * 2 + (heading & 1);
      if (settled[next] || beside[axis] || isCut(raster.link(sample, heading))) continue;
      beside[axis] = time;
      const then = timeToReach(time, beside[axis ^ 1] || Infinity);
      if (then < (times[next] || Infinity)) schedule(next, Math.max(then, time));
    }
  }

  for (const start of starts) schedule(start, 1);
  for (const batch of batches) {
    if (batch) for (const sample of batch) if (!settled[sample]) settle(sample);
  }
  return reached;
}

/** When a front reaches a sample, from when it reached the neighbours on each axis. Unlike steps, this spreads in a circle. */
function timeToReach(across: number, down: number): number {
  const lag = Math.abs(across - down);
  return lag >= 1 ? Math.min(across, down) + 1 : (across + down + Math.sqrt(2 - lag * lag)) / 2;
}

/** Of the samples that several walks have reached, those that are joined to one start. */
export function joinedTo(start: Sample, samples: readonly Sample[], raster: Raster, isCut: IsCut): Sample[] {
  const isLeft = raster.marked(samples);
  isLeft[start] = 0;
  const joined = [start];
  for (const sample of joined) {
    for (const heading of headings) {
      const next = raster.next(sample, heading);
      if (!isLeft[next] || isCut(raster.link(sample, heading))) continue;
      isLeft[next] = 0;
      joined.push(next);
    }
  }
  return samples.filter((sample) => !isLeft[sample]);
}

/**
 * All that is joined to a sample and the length of its rim, or nothing if any of it is out of bounds.
 * It goes depth first, so on ground that runs on it looks at little more than a line.
 */
export function flood(
  start: Sample,
  raster: Raster,
  isCut: IsCut,
  isOut: (sample: Sample) => boolean,
): { samples: Sample[]; rimFeet: number } | undefined {
  let edges = 0;
  const isJoined = raster.marked([start]);
  const joined = [start];
  const untried = [start];
  for (let sample = untried.pop(); sample !== undefined; sample = untried.pop()) {
    if (isOut(sample)) return undefined;
    for (let heading = 0; heading < 4; heading++) {
      const next = raster.next(sample, heading);
      if (isCut(raster.link(sample, heading))) edges++;
      else if (!isJoined[next]) {
        isJoined[next] = 1;
        joined.push(next);
        untried.push(next);
      }
    }
  }
  return { samples: joined, rimFeet: edges * SAMPLE_FEET };
}

/** The samples in a box, from a cell's corner. */
export class Raster {
  readonly columns: number;
  readonly size: number;
  readonly #rows: number;
  readonly #left: number;
  readonly #top: number;

  constructor(readonly box: Box) {
    const { left, top, right, bottom } = box;
    this.#left = Math.floor(left / CELL_FEET) * SAMPLES_ACROSS;
    this.#top = Math.floor(top / CELL_FEET) * SAMPLES_ACROSS;
    this.columns = Math.ceil(right / SAMPLE_FEET) - this.#left;
    this.#rows = Math.ceil(bottom / SAMPLE_FEET) - this.#top;
    this.size = this.columns * this.#rows;
  }

  sampleAt({ x, y }: Point): Sample {
    return (
      (Math.floor(y / SAMPLE_FEET) - this.#top) * this.columns + Math.floor(x / SAMPLE_FEET) - this.#left
    );
  }

  middleOf(sample: Sample): Point {
    return {
      x: (this.#left + (sample % this.columns) + 0.5) * SAMPLE_FEET,
      y: (this.#top + Math.floor(sample / this.columns) + 0.5) * SAMPLE_FEET,
    };
  }

  next(sample: Sample, heading: number): Sample {
    if (heading & 1) return heading === 1 ? sample + 1 : sample - 1;
    return heading === 2 ? sample + this.columns : sample - this.columns;
  }

  link(sample: Sample, heading: number): Link {
    if (heading & 1) return (heading === 1 ? sample : sample - 1) * 2;
    return (heading === 2 ? sample : sample - this.columns) * 2 + 1;
  }

  endsOf(link: Link): [Sample, Sample] {
    const first = link >> 1;
    return [first, first + (link & 1 ? this.columns : 1)];
  }

  /** An array with 1 at each of these samples. */
  marked(samples: readonly Sample[] | Int32Array): Uint8Array {
    const marks = new Uint8Array(this.size);
    for (const sample of samples) marks[sample] = 1;
    return marks;
  }

  linksCutBy(line: Segment): Link[] {
    const x0 = line[0] / SAMPLE_FEET - this.#left - OFF_X;
    const y0 = line[1] / SAMPLE_FEET - this.#top - OFF_Y;
    const x1 = line[2] / SAMPLE_FEET - this.#left - OFF_X;
    const y1 = line[3] / SAMPLE_FEET - this.#top - OFF_Y;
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

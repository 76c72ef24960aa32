import type { Point, Segment } from "../geometry.js";
import { arrive, wayFor, type Arrival } from "./arrivals.js";
import type { Cell, Filters } from "./cell.js";
import type { Filter } from "./partial.js";
import { ahead, aside, darken, hides, misses, shadow, type Beam, type Fan, type View } from "./shadows.js";
import type { Stop } from "./stops.js";
import { MARGIN, TOUCH } from "./tolerances.js";
import { NOBODY } from "./voices.js";
import { apart } from "./walls.js";

export interface Sweep extends View {
  eye: Stop;
  /** The length of the way to the eye. */
  travelled: number;
  limit: number;
  filters: Filters;
  /** The shorter ways that the eye has offered to stops in its sight. */
  found: Arrival[];
}

/** Notes the stops that a beam finds in one row, and returns the parts of it worth following further. */
export function crossRow(view: Sweep, beam: Beam, cells: readonly Cell[], near: number, far: number): Beam[] {
  const { eye, filters } = view;
  const { low, high, passage } = beam;
  const lit = [{ low, high, passage }];
  const solid: Segment[] = [];
  const partial: [Segment, Filter][] = [];
  for (const { walls } of cells) {
    for (const wall of walls) {
      if (misses(view, wall, beam)) continue;
      const dark = shadow(view, wall, near, far + 2 * TOUCH);
      if (!dark || dark.high < low || dark.low > high) continue;
      const filter = filters.size > 0 && filters.get(wall);
      if (filter) {
        partial.push([wall, filter]);
        dim(lit, dark, filter, eye);
      } else {
        solid.push(wall);
        darken(lit, dark);
      }
    }
  }

  for (const { stops } of cells) {
    for (const stop of stops) {
      const depth = ahead(view, stop.x, stop.y);
      const slope = aside(view, stop.x, stop.y) / depth;
      if (depth < TOUCH || slope < low || slope > high) continue;
      const way = view.travelled + apart(eye, stop);
      const detour = way - wayFor(stop, passage.voices);
      if (detour > MARGIN && partial.length === 0) dropDetours(lit, slope, (detour - MARGIN) / 2 / depth);
      if (detour >= -TOUCH || way >= view.limit) continue;
      if (hides(view, solid, slope, near, depth + 2 * TOUCH)) continue;

      let left = passage;
      for (const [wall, filter] of partial) {
        if (hides(view, [wall], slope, near, depth + 2 * TOUCH)) left = filter(left, eye);
      }
      if (left === passage || (left.voices !== NOBODY && way < wayFor(stop, left.voices) - TOUCH)) {
        view.found.push(arrive(stop, eye, way, left.voices));
      }
    }
  }
  return lit;
}

/** Splits off the rays in the shadow of a partial wall, with what it leaves of their sound. */
function dim(lit: Beam[], dark: Fan, filter: Filter, eye: Point): void {
  for (const beam of lit.splice(0)) {
    const low = Math.max(beam.low, dark.low);
    const high = Math.min(beam.high, dark.high);
    const passage = low <= high ? filter(beam.passage, eye) : beam.passage;
    const parts = [beam];
    if (passage !== beam.passage) {
      darken(parts, dark);
      if (passage.voices !== NOBODY) parts.push({ low, high, passage });
    }
    lit.push(...parts);
  }
}

/**
 * Where a stop already has a shorter way, rays that pass it within half the saving cannot be shortest either,
 * as long as no wall stands between. Without this, a field of small obstacles is swept whole from each of them.
 */
function dropDetours(lit: Beam[], slope: number, spread: number): void {
  for (const { low, high } of lit) {
    if (slope < low || slope > high) continue;
    darken(lit, { low: Math.max(low, slope - spread), high: Math.min(high, slope + spread) });
    return;
  }
}

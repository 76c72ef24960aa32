import type { Point } from "../geometry.js";
import type { Cell, Filters } from "./cell.js";
import type { Filter, Passage } from "./partial.js";
import {
  ahead,
  aside,
  covers,
  darken,
  shadow,
  wallsInFan,
  type Beam,
  type Fan,
  type Shadow,
  type View,
} from "./shadows.js";
import type { Stop } from "./stops.js";
import { TOUCH } from "./tolerances.js";
import { NOBODY } from "./voices.js";

/** A look round from one place. */
export interface Lookout {
  eye: Point;
  /** How far to look. A visit may cut it short. */
  reach: number;
  filters: Filters;
  /** Called with each stop within a beam, whether or not a wall in its own row hides it. */
  visit: (stop: Stop, crossing: Crossing) => void;
}

/** One beam's way across one row of cells. */
export interface Crossing {
  view: View;
  beam: Beam;
  near: number;
  shadows: Shadow[];
  /** Whether any of those shadows is of a partial wall. */
  filtered: boolean;
  /** The parts of the beam that come out on the far side. */
  lit: Beam[];
}

/** Visits the stops that a beam finds in one row, and returns the parts of it worth following further. */
export function crossRow(
  { filters, visit }: Lookout,
  view: View,
  beam: Beam,
  cells: readonly Cell[],
  near: number,
  far: number,
): Beam[] {
  const { low, high, passage } = beam;
  const crossing: Crossing = {
    view,
    beam,
    near,
    shadows: [],
    filtered: false,
    lit: [{ low, high, passage }],
  };
  for (const wall of wallsInFan(view, beam, cells)) {
    const dark = shadow(view, wall, near, far + 2 * TOUCH);
    if (!dark || dark.high < low || dark.low > high) continue;
    crossing.shadows.push(dark);
    const filter = filters.size > 0 && filters.get(wall);
    if (filter) {
      crossing.filtered = true;
      dim(crossing.lit, dark, filter, view.eye);
    } else darken(crossing.lit, dark);
  }
  for (const { stops } of cells) {
    for (const stop of stops) {
      const depth = ahead(view, stop.x, stop.y);
      const offset = aside(view, stop.x, stop.y);
      if (depth >= TOUCH && offset >= low * depth && offset <= high * depth) visit(stop, crossing);
    }
  }
  return crossing.lit;
}

/** What is left of a beam at a stop within it; undefined if nothing is. */
export function passageTo(
  stop: Stop,
  { view, beam, near, shadows }: Crossing,
  filters: Filters,
): Passage | undefined {
  const depth = ahead(view, stop.x, stop.y);
  const slope = aside(view, stop.x, stop.y) / depth;
  let passage = beam.passage;
  for (const dark of shadows) {
    if (!covers(dark, slope)) continue;
    // The shadow is that of the whole row, and the stop may stand in front of the wall.
    const before = shadow(view, dark.wall, near, depth + 2 * TOUCH);
    if (!before || !covers(before, slope)) continue;
    const left = filters.get(dark.wall)?.(passage, view.eye);
    if (!left || left.voices === NOBODY) return undefined;
    passage = left;
  }
  return passage;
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

import type { Segment } from "../geometry.js";
import type { Cell, Grid } from "./grid.js";
import { ahead, aside, darken, hides, shadow, type Fan, type View } from "./shadows.js";
import type { Stop } from "./stops.js";
import { MARGIN, TOUCH } from "./tolerances.js";
import { apart } from "./walls.js";

interface Sweep extends View {
  eye: Stop;
  limit: number;
  /** The stops in plain sight to which the eye offers a shorter way than they had. */
  found: Stop[];
}

const QUARTER = Math.PI / 2;

/** A little over half a quarter turn, so that neighbouring views overlap on the diagonal. */
const HALF_VIEW = 0.786;

/** The stops in plain sight of `eye`, between two bearings, to which it offers a shorter way within `limit`. */
export function sweep(grid: Grid, eye: Stop, [from, to]: [number, number], limit: number): Stop[] {
  const found: Stop[] = [];
  for (let quarter = Math.round(from / QUARTER); quarter <= Math.round(to / QUARTER); quarter++) {
    const axis = quarter * QUARTER;
    const facing = { x: Math.round(Math.cos(axis)), y: Math.round(Math.sin(axis)) };
    const low = Math.tan(Math.max(from - axis, -HALF_VIEW));
    const high = Math.tan(Math.min(to - axis, HALF_VIEW));
    walkRows(grid, { eye, facing, limit, found }, { low, high });
  }
  return found;
}

/** Walks outwards a row of cells at a time, visiting only the cells that the earlier rows have left in sight. */
function walkRows(grid: Grid, view: Sweep, whole: Fan): void {
  const { x, y } = view.facing;
  const eyeRow = -ahead(view, 0, 0);
  const eyeColumn = -aside(view, 0, 0);
  const reach = view.limit - view.eye.travelled;
  let fans = [whole];
  for (let row = Math.round(eyeRow), near = TOUCH; near < reach && fans.length > 0; row++) {
    const far = Math.max(near, row + 0.5 - eyeRow);
    // Steeper rays have run out of earshot before this row.
    const steepest = Math.sqrt(reach * reach - near * near) / near;
    const onward: Fan[] = [];
    for (const fan of fans) {
      const low = Math.max(fan.low, -steepest);
      const high = Math.min(fan.high, steepest);
      if (low > high) continue;
      const first = Math.round(eyeColumn + Math.min(low * near, low * far));
      const last = Math.round(eyeColumn + Math.max(high * near, high * far));
      const cells: Cell[] = [];
      for (let column = first; column <= last; column++)
        cells.push(grid(row * x - column * y, row * y + column * x));
      for (const lit of crossRow(view, fan, cells, near, far)) onward.push(lit);
    }
    fans = onward;
    near = far;
  }
}

/** Notes the stops that a fan finds in one row, and returns the parts of it worth following further. */
function crossRow(view: Sweep, { low, high }: Fan, cells: readonly Cell[], near: number, far: number): Fan[] {
  const lit = [{ low, high }];
  const blockers: Segment[] = [];
  for (const { walls } of cells) {
    for (const wall of walls) {
      const dark = shadow(view, wall, near, far + 2 * TOUCH);
      if (!dark || dark.high < low || dark.low > high) continue;
      blockers.push(wall);
      darken(lit, dark);
    }
  }
  for (const { stops } of cells) {
    for (const stop of stops) {
      const depth = ahead(view, stop.x, stop.y);
      const slope = aside(view, stop.x, stop.y) / depth;
      if (depth < TOUCH || slope < low || slope > high) continue;
      const way = view.eye.travelled + apart(view.eye, stop);
      const detour = way - stop.travelled;
      if (detour > MARGIN) dropDetours(lit, slope, (detour - MARGIN) / 2 / depth);
      else if (
        detour < -TOUCH &&
        way < view.limit &&
        !hides(view, blockers, slope, near, depth + 2 * TOUCH)
      ) {
        view.found.push(stop);
      }
    }
  }
  return lit;
}

/**
 * Where a stop already has a shorter way, rays that pass it within half the saving cannot be shortest either,
 * as long as no wall stands between. Without this, a field of small obstacles is swept whole from each of them.
 */
function dropDetours(lit: Fan[], slope: number, spread: number): void {
  const fan = lit.find(({ low, high }) => low <= slope && slope <= high);
  if (fan) darken(lit, { low: Math.max(fan.low, slope - spread), high: Math.min(fan.high, slope + spread) });
}

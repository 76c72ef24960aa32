import type { Point } from "../geometry.js";
import type { Cell, Grid } from "./grid.js";
import { ahead, aside, darken, shadow, type Fan, type View } from "./shadows.js";
import type { Stop } from "./stops.js";
import { TOUCH } from "./tolerances.js";

const QUARTER = Math.PI / 2;

/** A little over half a quarter turn, so that neighbouring views overlap on the diagonal. */
const HALF_VIEW = 0.786;

/** The stops in plain sight of `eye` between two bearings, as far as `reach` at least. */
export function sweep(grid: Grid, eye: Point, from: number, to: number, reach: number): Stop[] {
  const seen: Stop[] = [];
  for (let quarter = Math.round(from / QUARTER); quarter <= Math.round(to / QUARTER); quarter++) {
    const axis = quarter * QUARTER;
    const facing = { x: Math.round(Math.cos(axis)), y: Math.round(Math.sin(axis)) };
    const low = Math.tan(Math.max(from - axis, -HALF_VIEW));
    const high = Math.tan(Math.min(to - axis, HALF_VIEW));
    castShadows(grid, { eye, facing }, { low, high }, reach, seen);
  }
  return seen;
}

/** Walks outwards a row of cells at a time, visiting only the cells that the earlier rows have left in sight. */
function castShadows(grid: Grid, view: View, whole: Fan, reach: number, seen: Stop[]): void {
  const { facing } = view;
  const eyeRow = -ahead(view, 0, 0);
  const eyeColumn = -aside(view, 0, 0);
  let fans = [whole];
  for (let row = Math.round(eyeRow), near = TOUCH; near < reach && fans.length > 0; row++) {
    const far = Math.max(near, row + 0.5 - eyeRow);
    const left: Fan[] = [];
    for (const { low, high } of fans) {
      const lit = [{ low, high }];
      const first = Math.round(eyeColumn + Math.min(low * near, low * far));
      const last = Math.round(eyeColumn + Math.max(high * near, high * far));
      const cells: Cell[] = [];
      for (let column = first; column <= last; column++) {
        cells.push(grid(row * facing.x - column * facing.y, row * facing.y + column * facing.x));
      }
      for (const { walls, stops } of cells) {
        for (const stop of stops) {
          const depth = ahead(view, stop.x, stop.y);
          const slope = aside(view, stop.x, stop.y) / depth;
          if (depth < TOUCH || slope < low || slope > high) continue;
          if (!hidden(view, cells, slope, near, depth + 2 * TOUCH)) seen.push(stop);
        }
        for (const wall of walls) {
          const dark = shadow(view, wall, near, far);
          if (dark) darken(lit, dark);
        }
      }
      for (const fan of lit) left.push(fan);
    }
    fans = left;
    near = far;
  }
}

function hidden(view: View, cells: readonly Cell[], slope: number, near: number, far: number): boolean {
  for (const { walls } of cells) {
    for (const wall of walls) {
      const dark = shadow(view, wall, near, far);
      if (dark && dark.low <= slope && slope <= dark.high) return true;
    }
  }
  return false;
}

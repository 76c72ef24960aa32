import type { Cell } from "./cell.js";
import type { Grid } from "./grid.js";
import { crossRow, type Lookout } from "./row.js";
import { ahead, aside, type Beam, type View } from "./shadows.js";
import { TOUCH } from "./tolerances.js";
import type { Voices } from "./voices.js";

export type Bearings = readonly [from: number, to: number];

export const FULL_TURN = 2 * Math.PI;
export const ALL_ROUND: Bearings = [0, FULL_TURN];

const QUARTER = Math.PI / 2;

/** A little over half a quarter turn, so that neighbouring views overlap on the diagonal. */
const HALF_VIEW = 0.786;

/** Casts these voices' rays from a lookout, between two bearings. */
export function sweep(grid: Grid, lookout: Lookout, voices: Voices, [from, to]: Bearings): void {
  const passage = { voices, limited: undefined };
  for (let quarter = Math.round(from / QUARTER); quarter <= Math.round(to / QUARTER); quarter++) {
    const axis = quarter * QUARTER;
    const facing = { x: Math.round(Math.cos(axis)), y: Math.round(Math.sin(axis)) };
    const low = Math.tan(Math.max(from - axis, -HALF_VIEW));
    const high = Math.tan(Math.min(to - axis, HALF_VIEW));
    walkRows(grid, lookout, { eye: lookout.eye, facing }, { low, high, passage });
  }
}

/** Walks outwards a row of cells at a time, visiting only the cells that the earlier rows have left in sight. */
function walkRows(grid: Grid, lookout: Lookout, view: View, whole: Beam): void {
  const { x, y } = view.facing;
  const eyeRow = -ahead(view, 0, 0);
  const eyeColumn = -aside(view, 0, 0);
  const { reach } = lookout;
  let beams = [whole];
  for (let row = Math.round(eyeRow), near = TOUCH; near < lookout.reach && beams.length > 0; row++) {
    const far = Math.max(near, row + 0.5 - eyeRow);
    // Steeper rays have run out of earshot before this row.
    const steepest = Math.sqrt(reach * reach - near * near) / near;
    const onward: Beam[] = [];
    for (const beam of beams) {
      const low = Math.max(beam.low, -steepest);
      const high = Math.min(beam.high, steepest);
      if (low > high) continue;
      const first = Math.round(eyeColumn + Math.min(low * near, low * far));
      const last = Math.round(eyeColumn + Math.max(high * near, high * far));
      const cells: Cell[] = [];
      for (let column = first; column <= last; column++) {
        const cell = grid.cellAt(row * x - column * y, row * y + column * x);
        if (cell.walls.length > 0 || cell.stops.length > 0) cells.push(cell);
      }
      if (cells.length === 0) onward.push(beam);
      else for (const lit of crossRow(lookout, view, beam, cells, near, far)) onward.push(lit);
    }
    beams = onward;
    near = far;
  }
}

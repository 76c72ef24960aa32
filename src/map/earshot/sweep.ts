import type { Arrival } from "./arrivals.js";
import type { Cell } from "./cell.js";
import type { Grid } from "./grid.js";
import { crossRow, type Sweep } from "./row.js";
import { ahead, aside, type Beam } from "./shadows.js";
import { TOUCH } from "./tolerances.js";

const QUARTER = Math.PI / 2;

/** A little over half a quarter turn, so that neighbouring views overlap on the diagonal. */
const HALF_VIEW = 0.786;

/** Carries an arrival on to the stops in sight between two bearings, where it offers a shorter way within `limit`. */
export function sweep(grid: Grid, arrival: Arrival, [from, to]: [number, number], limit: number): Arrival[] {
  const { stop: eye, travelled, voices } = arrival;
  const passage = { voices, limited: undefined };
  const found: Arrival[] = [];
  for (let quarter = Math.round(from / QUARTER); quarter <= Math.round(to / QUARTER); quarter++) {
    const axis = quarter * QUARTER;
    const facing = { x: Math.round(Math.cos(axis)), y: Math.round(Math.sin(axis)) };
    const low = Math.tan(Math.max(from - axis, -HALF_VIEW));
    const high = Math.tan(Math.min(to - axis, HALF_VIEW));
    walkRows(grid, { eye, facing, travelled, limit, filters: grid.filters, found }, { low, high, passage });
  }
  return found;
}

/** Walks outwards a row of cells at a time, visiting only the cells that the earlier rows have left in sight. */
function walkRows(grid: Grid, view: Sweep, whole: Beam): void {
  const { x, y } = view.facing;
  const eyeRow = -ahead(view, 0, 0);
  const eyeColumn = -aside(view, 0, 0);
  const reach = view.limit - view.travelled;
  let beams = [whole];
  for (let row = Math.round(eyeRow), near = TOUCH; near < reach && beams.length > 0; row++) {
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
      else for (const lit of crossRow(view, beam, cells, near, far)) onward.push(lit);
    }
    beams = onward;
    near = far;
  }
}

import { arrive, wayFor, type Arrival } from "./arrivals.js";
import type { Grid } from "./grid.js";
import { passageTo, type Crossing } from "./row.js";
import { ahead, aside, covers, darken } from "./shadows.js";
import type { Stop } from "./stops.js";
import { ALL_ROUND, FULL_TURN, sweep, type Bearings } from "./sweep.js";
import { MARGIN, TOUCH } from "./tolerances.js";
import { angleTo, apart, CENTRE } from "./walls.js";

/** Carries an arrival on to the stops in its sight, where it offers a shorter way within `limit`. */
export function carryOn(grid: Grid, arrival: Arrival, limit: number): Arrival[] {
  const { stop: eye, travelled } = arrival;
  const { filters } = grid;
  const found: Arrival[] = [];
  function visit(stop: Stop, crossing: Crossing): void {
    const way = travelled + apart(eye, stop);
    const detour = way - wayFor(stop, crossing.beam.passage.voices);
    if (detour > MARGIN && !crossing.filtered) dropDetours(crossing, stop, detour - MARGIN);
    if (detour >= -TOUCH || way >= limit) return;
    const passage = passageTo(stop, crossing, filters);
    if (passage && (passage === crossing.beam.passage || way < wayFor(stop, passage.voices) - TOUCH)) {
      found.push(arrive(stop, eye, way, passage.voices));
    }
  }
  sweep(grid, { eye, reach: limit - travelled, filters, visit }, arrival.voices, bearingsOnward(arrival));
  return found;
}

/** A shortest path is taut: past a corner it can only bend into that corner's shadow, as far as the wall. */
function bearingsOnward({ previous, stop }: Arrival): Bearings {
  if (!previous || !stop.corner) return ALL_ROUND;
  const heading = angleTo(previous, stop);
  const bearing = angleTo(CENTRE, stop.corner);
  const bend = bearing - heading - FULL_TURN * Math.round((bearing - heading) / FULL_TURN);
  const wall = heading + bend - Math.sign(bend) * Math.acos(stop.corner.wedge);
  return [Math.min(heading, wall) - MARGIN, Math.max(heading, wall) + MARGIN];
}

/**
 * Where a stop already has a shorter way, rays that pass it within half the saving cannot be shortest either,
 * as long as no wall stands between. Without this, a field of small obstacles is swept whole from each of them.
 */
function dropDetours({ view, lit }: Crossing, stop: Stop, saving: number): void {
  const depth = ahead(view, stop.x, stop.y);
  const slope = aside(view, stop.x, stop.y) / depth;
  const spread = saving / 2 / depth;
  for (const beam of lit) {
    if (!covers(beam, slope)) continue;
    darken(lit, { low: Math.max(beam.low, slope - spread), high: Math.min(beam.high, slope + spread) });
    return;
  }
}

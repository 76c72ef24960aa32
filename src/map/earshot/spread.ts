import FlatQueue from "flatqueue";
import type { Point } from "../geometry.js";
import { arrive, wayFor, type Arrival } from "./arrivals.js";
import type { Grid } from "./grid.js";
import { grazes, stopsAround, type Stop } from "./stops.js";
import { sweep } from "./sweep.js";
import { CLEARANCE, MARGIN } from "./tolerances.js";
import { EVERYONE, NOBODY, overlap, pastLimited, voiceOf, type Voices } from "./voices.js";
import { angleTo, apart, CENTRE } from "./walls.js";

const FULL_TURN = 2 * Math.PI;

/** The length of the shortest way to each point by which its own sound can come back; `limit` if none is shorter. */
export function spread(
  grid: Grid,
  starts: readonly Point[],
  points: readonly Point[],
  limit: number,
): number[] {
  // A point exactly on a wall is on both sides of it. It passes no sound on, since it is not a corner.
  const stopsFor = (point: Point): Stop[] => stopsAround(point, grid.cellAt(point.x, point.y).walls);
  const begin = (stop: Stop): Arrival => arrive(stop, undefined, apart(CENTRE, stop), EVERYONE);
  const origins = starts.flatMap(stopsFor);

  const goalsByPoint = points.map(stopsFor);
  for (const goal of goalsByPoint.flat()) {
    grid.cellAt(goal.x, goal.y).stops.push(goal);
    // A sweep cannot see what is under its own feet.
    if (origins.some((start) => apart(start, goal) < CLEARANCE / 2)) begin(goal);
  }

  // The searches share their progress: a corner settled on the way to one goal is settled for all.
  let unswept = origins.map(begin);

  /** A* search, which ends as soon as no corner could shorten the way. */
  function wayTo(goal: Stop, voice: Voices): number {
    // The voice need not have a limited wall to spare when it gets here.
    const heard = pastLimited(voice, points.length);
    let best = Math.min(limit, wayFor(goal, heard));
    // Ordered by the least that the whole way can measure if it goes by each stop.
    const queue = new FlatQueue<Arrival>();
    const consider = (arrival: Arrival): void => {
      const estimate = arrival.travelled + apart(arrival.stop, goal);
      if (estimate < best && overlap(arrival.voices, voice)) queue.push(arrival, estimate);
    };
    unswept = unswept.filter(({ swept, voices }) => !swept && voices !== NOBODY);
    unswept.forEach(consider);
    while ((queue.peekValue() ?? Infinity) < best) {
      const arrival = queue.pop();
      // A shorter way may have taken the voice since this one was queued.
      if (!arrival || !overlap(arrival.voices, voice)) continue;
      arrival.swept = true;
      for (const next of sweep(grid, arrival, bearingsOnward(arrival), limit)) {
        if (next.stop === goal) best = Math.min(best, wayFor(goal, heard));
        if (!grazes(arrival.stop, next.stop)) continue;
        unswept.push(next);
        consider(next);
      }
    }
    return best;
  }
  return goalsByPoint.map((goals, index) =>
    Math.min(...goals.map((goal) => wayTo(goal, voiceOf(index, points.length)))),
  );
}

/** A shortest path is taut: past a corner it can only bend into that corner's shadow, as far as the wall. */
function bearingsOnward({ previous, stop }: Arrival): [number, number] {
  if (!previous || !stop.corner) return [0, FULL_TURN];
  const heading = angleTo(previous, stop);
  const bearing = angleTo(CENTRE, stop.corner);
  const bend = bearing - heading - FULL_TURN * Math.round((bearing - heading) / FULL_TURN);
  const wall = heading + bend - Math.sign(bend) * Math.acos(stop.corner.wedge);
  return [Math.min(heading, wall) - MARGIN, Math.max(heading, wall) + MARGIN];
}

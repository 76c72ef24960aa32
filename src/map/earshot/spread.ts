import FlatQueue from "flatqueue";
import type { Point } from "../geometry.js";
import type { Grid } from "./grid.js";
import { stopAt, stopsAround, type Stop } from "./stops.js";
import { sweep } from "./sweep.js";
import { CLEARANCE, MARGIN } from "./tolerances.js";
import { angleTo, apart, CENTRE } from "./walls.js";

const FULL_TURN = 2 * Math.PI;

/** The length of the shortest way to each point; `limit` if there is none shorter. */
export function spread(
  grid: Grid,
  starts: readonly Point[],
  points: readonly Point[],
  limit: number,
): number[] {
  // A point exactly on a wall is on both sides of it. It passes no sound on, since it is not a corner.
  const stopsFor = (point: Point): Stop[] =>
    stopsAround(point, grid(point.x, point.y).walls).map(({ x, y }) => stopAt(x, y));
  const origins = starts.flatMap(stopsFor);
  for (const start of origins) start.travelled = apart(CENTRE, start);

  const goalsByPoint = points.map(stopsFor);
  for (const goal of goalsByPoint.flat()) {
    grid(goal.x, goal.y).stops.push(goal);
    // A sweep cannot see what is under its own feet.
    if (origins.some((start) => apart(start, goal) < CLEARANCE / 2)) goal.travelled = apart(CENTRE, goal);
  }

  // The searches share their progress: a corner settled on the way to one goal is settled for all.
  const unswept = new Set(origins);

  /** A* search, which ends as soon as no corner could shorten the way. */
  function wayTo(goal: Stop): number {
    // Ordered by the least that the whole way can measure if it goes by each stop.
    const queue = new FlatQueue<Stop>();
    const consider = (stop: Stop): void => {
      const estimate = stop.travelled + apart(stop, goal);
      if (estimate < limit && estimate < goal.travelled) queue.push(stop, estimate);
    };
    unswept.forEach(consider);
    while ((queue.peekValue() ?? Infinity) < goal.travelled) {
      const stop = queue.pop();
      if (!stop || !unswept.delete(stop)) continue;
      for (const next of sweep(grid, stop, bearingsOnward(stop), limit)) {
        next.travelled = stop.travelled + apart(stop, next);
        next.previous = stop;
        if (next.corner === undefined) continue;
        unswept.add(next);
        consider(next);
      }
    }
    return goal.travelled;
  }
  return goalsByPoint.map((goals) => Math.min(limit, ...goals.map(wayTo)));
}

/** A shortest path is taut: past a corner it can only bend into that corner's shadow. */
function bearingsOnward(stop: Stop): [number, number] {
  if (!stop.previous || stop.corner === undefined) return [0, FULL_TURN];
  const heading = angleTo(stop.previous, stop);
  const corner = stop.corner - FULL_TURN * Math.round((stop.corner - heading) / FULL_TURN);
  return [Math.min(heading, corner) - MARGIN, Math.max(heading, corner) + MARGIN];
}

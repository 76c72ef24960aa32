import type { Point } from "../geometry.js";
import type { Grid } from "./grid.js";
import { stopsAround, type Stop } from "./stops.js";
import { sweep } from "./sweep.js";
import { CLEARANCE, MARGIN } from "./tolerances.js";
import { apart, bearing } from "./walls.js";

const CENTRE = { x: 0, y: 0 };
const FULL_TURN = 2 * Math.PI;

/** The length of the shortest way to each point, by Dijkstra's method over the corners; `limit` or more if none. */
export function spread(
  grid: Grid,
  starts: readonly Point[],
  points: readonly Point[],
  limit: number,
): number[] {
  // A point exactly on a wall is on both sides of it. It passes no sound on, since it is not a corner.
  const stopsFor = (point: Point): Stop[] =>
    stopsAround(point, grid(point.x, point.y).walls).map((stop) => ({ ...stop, corner: undefined }));
  const goalsByPoint = points.map((point) => (apart(CENTRE, point) < limit ? stopsFor(point) : []));
  const goals = goalsByPoint.flat();
  for (const goal of goals) grid(goal.x, goal.y).stops.push(goal);

  const frontier = starts.flatMap(stopsFor);
  for (const start of frontier) {
    start.travelled = apart(CENTRE, start);
    // A sweep cannot see what is under its own feet.
    for (const goal of goals) if (apart(start, goal) < CLEARANCE / 2) goal.travelled = start.travelled;
  }

  while (frontier.length > 0) {
    const stop = takeNearest(frontier);
    const via = (next: Stop): number => stop.travelled + apart(stop, next);
    const improves = (next: Stop): boolean => via(next) < Math.min(limit, next.travelled);
    // If even a straight line from here would help no goal, nothing beyond here can.
    if (!goals.some(improves)) continue;
    const [from, to] = bearingsOnward(stop);
    for (const next of sweep(grid, stop, from, to, limit - stop.travelled)) {
      if (!improves(next)) continue;
      if (next.corner !== undefined && !next.previous) frontier.push(next);
      next.travelled = via(next);
      next.previous = stop;
    }
  }
  return goalsByPoint.map((stops) => Math.min(...stops.map((stop) => stop.travelled)));
}

/** The frontier is only the rim of what has been reached, so a scan does as well as a heap. */
function takeNearest(frontier: Stop[]): Stop {
  const nearest = frontier.reduce((best, stop) => (stop.travelled < best.travelled ? stop : best));
  frontier.splice(frontier.indexOf(nearest), 1);
  return nearest;
}

/** A shortest path is taut: past a corner it can only bend into that corner's shadow. */
function bearingsOnward(stop: Stop): [number, number] {
  if (!stop.previous || stop.corner === undefined) return [0, FULL_TURN];
  const heading = bearing(stop.previous, stop);
  const corner = stop.corner - FULL_TURN * Math.round((stop.corner - heading) / FULL_TURN);
  return [Math.min(heading, corner) - MARGIN, Math.max(heading, corner) + MARGIN];
}

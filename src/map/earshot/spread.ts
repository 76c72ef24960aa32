import FlatQueue from "flatqueue";
import type { Point } from "../geometry.js";
import { arrive, wayFor, type Arrival } from "./arrivals.js";
import type { Grid } from "./grid.js";
import { carryOn } from "./onward.js";
import { isWalledIn } from "./pocket.js";
import { grazes, stopsAround, type Stop } from "./stops.js";
import { CLEARANCE } from "./tolerances.js";
import { EVERYONE, overlap, pastLimited, voiceOf, type Voices } from "./voices.js";
import { apart, CENTRE } from "./walls.js";

/** With more corners than this waiting to be tried, it pays to check that the goal is not walled in. */
const LONG_QUEUE = 10;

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
  // Whoever can see an origin is not walled in.
  for (const origin of origins) grid.cellAt(origin.x, origin.y).stops.push(origin);

  const goalsByPoint = points.map((point) => {
    const goals = stopsFor(point);
    for (const goal of goals) {
      grid.cellAt(goal.x, goal.y).stops.push(goal);
      // A sweep cannot see what is under its own feet.
      if (origins.some((start) => apart(start, goal) < CLEARANCE / 2)) begin(goal);
    }
    return goals;
  });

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
    unswept = unswept.filter(({ spent }) => !spent);
    unswept.forEach(consider);
    let busySweeps = 0;
    while ((queue.peekValue() ?? Infinity) < best) {
      const arrival = queue.pop();
      // A shorter way may have taken the voice since this one was queued.
      if (!arrival || !overlap(arrival.voices, voice)) continue;
      // A goal just round a corner is found sooner than it is checked.
      if (queue.length > LONG_QUEUE && ++busySweeps === 2 && isWalledIn(grid, goal, limit)) break;
      arrival.spent = true;
      for (const next of carryOn(grid, arrival, limit)) {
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

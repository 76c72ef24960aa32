import type { Filters } from "./cell.js";
import type { Grid } from "./grid.js";
import type { Filter } from "./partial.js";
import { passageTo, type Lookout } from "./row.js";
import type { Stop } from "./stops.js";
import { ALL_ROUND, sweep } from "./sweep.js";
import { EVERYONE } from "./voices.js";

/** A place with more corners than this may cost more to explore than the search that it would save. */
const MOST_CORNERS = 24;

const letThrough: Filter = (passage) => passage;

/**
 * Whether a goal is in a plain room with no way out, which the search from the listener could learn only by trying
 * every way there is. Partial walls count as open, and so does a room too intricate to be sure of.
 */
export function isWalledIn(grid: Grid, goal: Stop, limit: number): boolean {
  if (goal.arrivals.length > 0) return false;
  const filters: Filters = { size: grid.filters.size, get: (wall) => grid.filters.get(wall) && letThrough };
  const pocket = new Set([goal]);
  const lookout: Lookout = {
    eye: goal,
    reach: limit,
    filters,
    visit(stop, crossing) {
      if (pocket.has(stop) || !passageTo(stop, crossing, filters)) return;
      if (stop.corner) pocket.add(stop);
      if (stop.arrivals.length > 0 || pocket.size > MOST_CORNERS) lookout.reach = 0;
    },
  };
  for (const eye of pocket) {
    lookout.eye = eye;
    sweep(grid, lookout, EVERYONE, ALL_ROUND);
    if (lookout.reach === 0) return false;
  }
  return true;
}

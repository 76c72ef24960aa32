import { boxAround } from "../../map/box.js";
import type { TokenPosition } from "../../map/floor-plan.js";
import { along, distance, type Segment } from "../../map/geometry.js";
import type { Scale } from "../../map/scale.js";
import type { Box } from "../../map/box.js";
import type { Standing } from "../../map/floor-plan.js";
import { groupBy } from "../lists.js";

/** A token's move, as its waypoints have it. */
export interface Move {
  /** Foundry's word for how it was made. */
  method: string;
  ignoresWalls: boolean;
  origin: TokenPosition;
  waypoints: (TokenPosition & { teleports: boolean })[];
}

/** The part of a walk that is on one floor. */
export interface Walk {
  path: Segment[];
  standing: Standing;
}

/** Scripts walk followers and riders. The other methods are a token's sheet, its HUD, pasting and undoing. */
const WALKING_METHODS = ["dragging", "keyboard", "api"];

/** A change of elevation or level alone goes nowhere, and one of size only shifts the middle. */
const goesSomewhere = (from: TokenPosition, to: TokenPosition): boolean =>
  distance(from.centre, to.centre) > 0 && from.width === to.width && from.height === to.height;

/**
 * The one place that decides whether a move is a walk, and not a GM tidying the map. Each straight part of it is on the
 * floor of its end.
 */
export function walksIn({ method, ignoresWalls, origin, waypoints }: Move): Walk[] {
  if (!WALKING_METHODS.includes(method) || ignoresWalls) return [];
  const legs = waypoints
    .map((to, index) => ({ from: waypoints[index - 1] ?? origin, to }))
    .filter(({ from, to }) => !to.teleports && goesSomewhere(from, to));
  return groupBy(legs, ({ to }) => `${to.level} ${to.elevation}`).map((together) => ({
    path: together.map(({ from, to }): Segment => [from.centre.x, from.centre.y, to.centre.x, to.centre.y]),
    standing: { level: together[0].to.level, elevation: together[0].to.elevation },
  }));
}

const REACH_FEET = 10;

/** All that a move could have brought within reach, if it is a walk. */
export function areaPassed({ pixelsPerFoot, square }: Scale, move: Move): Box | undefined {
  const points = walksIn(move)
    .flatMap(({ path }) => path)
    .flatMap((leg) => [along(leg, 0), along(leg, 1)]);
  const size = Math.max(...move.waypoints.flatMap(({ width, height }) => [width, height]));
  return points.length ? boxAround(points, REACH_FEET * pixelsPerFoot + size * square) : undefined;
}

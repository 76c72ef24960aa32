/** A token's move as plain data (types: TokenDocument.MovementOperation). */
import { newId } from "./ids.js";
import type { Generation, Movement, Point, Position, TokenData, Waypoint } from "./types.js";

export const DEFAULT_LEVEL = "defaultLevel0000";

/** Types: CONST.TOKEN_SHAPES.RECTANGLE_1, a token's default. */
const RECTANGLE = 4;

/** Types: CONFIG.Token.movement.actions. */
export const teleportsByAction = {
  walk: false,
  fly: false,
  swim: false,
  burrow: false,
  crawl: false,
  climb: false,
  jump: false,
  blink: true,
  displace: true,
};

export type Action = keyof typeof teleportsByAction;

/** A top left corner to move to. It ends a leg unless `checkpoint` is false. */
export type Stop = Point & { elevation?: number; level?: string; action?: Action; checkpoint?: boolean };

export type MoveOptions = {
  action?: Action;
  method?: Movement["method"];
  /** Marks the last leg as cut short, as by a wall. */
  constrained?: boolean;
  /** Marks the move as a GM's Unconstrained Movement does (Foundry #11883). */
  ignoreWalls?: boolean;
};

export function positionOf(token: TokenData, generation: Generation): Position {
  const { x, y, elevation = 0, width, height, level = DEFAULT_LEVEL } = token;
  return { x, y, elevation, width, height, shape: RECTANGLE, ...(generation === 14 && { level }) };
}

/**
 * Each checkpoint ends a leg, which is an update of its own (API: TokenMeasuredMovementWaypoint). Assumed: the
 * passed waypoints leave out the origin, and the squares between two stops are not listed.
 */
export function legsOf(
  token: TokenData,
  stops: Stop[],
  { action = "walk", method = "api", constrained = false, ignoreWalls = false }: MoveOptions,
  generation: Generation,
): Movement[] {
  let reached = token;
  const waypoints = stops.map((stop, index): Waypoint => {
    reached = { ...reached, ...stop };
    const checkpoint = stop.checkpoint !== false || index === stops.length - 1;
    return { ...positionOf(reached, generation), action: stop.action ?? action, checkpoint };
  });

  const legs: Movement[] = [];
  let start = 0;
  for (const [index, waypoint] of waypoints.entries()) {
    if (!waypoint.checkpoint) continue;
    const pending = waypoints.slice(index + 1);
    legs.push({
      id: newId(),
      chain: legs.map(({ id }) => id),
      origin: legs.at(-1)?.destination ?? positionOf(token, generation),
      destination: positionOf({ ...token, ...waypoint }, generation),
      passed: { waypoints: waypoints.slice(start, index + 1) },
      pending: { waypoints: pending },
      constrained: constrained && pending.length === 0,
      constrainOptions: { ignoreWalls },
      method,
    });
    start = index + 1;
  }
  return legs;
}

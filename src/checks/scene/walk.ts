import { type Box, comesNear } from "../../map/box.js";
import type { TokenPosition } from "../../map/floor-plan.js";
import { between, distance, lengthOf, type Segment } from "../../map/geometry.js";
import { inSpaces, type Scale } from "../../map/scale.js";
import type { Position } from "../storage/position.js";
import { partOnMap } from "./limits.js";

/** A token's move, as its waypoints have it. */
export interface Move {
  /** Foundry's word for how it was made. */
  method: string;
  ignoresWalls: boolean;
  /** It is a later part of the same drag as the last. */
  continues?: boolean;
  origin: TokenPosition;
  waypoints: (TokenPosition & { teleports: boolean; flies?: boolean })[];
}

/** The way by which a token has come. */
export interface Trail {
  /** Where it could have stopped, the latest first. */
  steps: Position[];
  /** How far it has walked in its present drag. */
  pixels: number;
}

/** One straight part of a walk. It is on the floor of its end. */
export interface Leg {
  line: Segment;
  end: TokenPosition;
  flies: boolean;
  /** Up to its start. */
  trail: Trail;
}

/** Enough for a large party in single file to step back along it. */
export const STEPS_KEPT = 20;

/** Scripts walk followers and riders. The other methods are a token's sheet, its HUD, pasting and undoing. */
const WALKING_METHODS = ["dragging", "keyboard", "api"];

export const placeOfToken = ({ centre: { x, y }, level, elevation }: TokenPosition): Position => ({
  x,
  y,
  level,
  elevation,
});

/** A change of elevation or level alone goes nowhere, and one of size only shifts the middle. */
const goesSomewhere = (from: TokenPosition, to: TokenPosition): boolean =>
  distance(from.centre, to.centre) > 0 && from.width === to.width && from.height === to.height;

export const stepsIn = (scale: Scale, line: Segment): number =>
  Math.max(1, inSpaces(scale, { x: line[2] - line[0], y: line[3] - line[1] }).steps);

/** Where a token stands at a share of the way along a leg. Short of the end it keeps to the spaces that it set out on. */
export function stepAt(scale: Scale, { line, end }: Leg, share: number): Position {
  if (share === 1) return placeOfToken(end);
  const { x, y } = inSpaces(scale, { x: (line[2] - line[0]) * share, y: (line[3] - line[1]) * share });
  return { ...placeOfToken(end), x: line[0] + x, y: line[1] + y };
}

/** Whether the box around a leg, with the squares of its token, meets another. It is a quick first test. */
export function mayTouch({ square }: Scale, { line, end: { width, height } }: Leg, box: Box): boolean {
  const margin = ((Math.max(width, height, 1) - 1) * square) / 2;
  return comesNear(line, {
    left: box.left - margin,
    top: box.top - margin,
    right: box.right + margin,
    bottom: box.bottom + margin,
  });
}

/** The trail of a token that has come a share of the way along a leg. */
export function trailAt(scale: Scale, leg: Leg, share: number): Trail {
  const count = stepsIn(scale, leg.line);
  const taken = Math.floor(share * count);
  const steps = Array.from({ length: Math.min(taken, STEPS_KEPT) }, (_, back) =>
    stepAt(scale, leg, (taken - back) / count),
  );
  return {
    steps: [...steps, ...leg.trail.steps].slice(0, STEPS_KEPT),
    pixels: leg.trail.pixels + share * lengthOf(leg.line),
  };
}

/**
 * The one place that decides whether a move is a walk, and not a GM tidying the map. It gives the parts that are
 * walked, and the trail that the move leaves after an earlier one. A jump leaves none.
 */
export function walkOf(scale: Scale, move: Move, earlier?: Trail): { legs: Leg[]; trail: Trail } {
  const { method, ignoresWalls, continues, origin, waypoints } = move;
  const isWalk = WALKING_METHODS.includes(method) && !ignoresWalls;
  const startingAt = (position: TokenPosition): Trail => ({ steps: [placeOfToken(position)], pixels: 0 });
  const follows = earlier?.steps[0] && distance(earlier.steps[0], origin.centre) < 1;
  let trail = follows ? { ...earlier, pixels: continues ? earlier.pixels : 0 } : startingAt(origin);
  const legs: Leg[] = [];
  for (const [index, end] of waypoints.entries()) {
    const from = waypoints[index - 1] ?? origin;
    const line =
      isWalk && !end.teleports && goesSomewhere(from, end) && partOnMap(between(from.centre, end.centre));
    const leg = line ? { line, end, flies: end.flies === true, trail } : undefined;
    if (leg) legs.push(leg);
    if (leg) trail = trailAt(scale, leg, 1);
    else if (distance(from.centre, end.centre) > 0) trail = startingAt(end);
  }
  return { legs, trail };
}

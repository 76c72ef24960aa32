import {
  along,
  bearing,
  between,
  distance,
  lengthOf,
  nearestOn,
  towards,
  turn,
  type CompassPoint,
  type Point,
  type Segment,
} from "./geometry.js";
import type { Scale } from "./scale.js";
import type { Shape } from "./shape.js";

export const sides = ["front", "back"] as const;

export type Side = (typeof sides)[number];

/** The sides follow from the order of a wall's ends, so they survive moving and copying it. */
export const sideOf = (line: Segment, point: Point): Side => (turn(line, point) >= 0 ? "front" : "back");

/** A point moved away from a line: to its front by a positive number of pixels, to its back by a negative. */
export function besideOf(line: Segment, { x, y }: Point, pixels: number): Point {
  const share = pixels / (lengthOf(line) || 1);
  return { x: x - (line[3] - line[1]) * share, y: y + (line[2] - line[0]) * share };
}

export function facing(line: Segment, side: Side): CompassPoint {
  const middle = along(line, 0.5);
  return bearing(middle, besideOf(line, middle, side === "front" ? 1 : -1));
}

const FEET_PER_LISTENER = 2.5;

const breadthOf = ({ edges }: Shape): number => Math.max(...edges.map(lengthOf));

/** Maps draw most doors about one square wide whatever their size, so such a door takes three. */
export function capacityOf(scale: Scale, shape: Shape, trueFeet?: number): number {
  const fitting = (feet: number): number => Math.floor(feet / FEET_PER_LISTENER + 0.1);
  if (trueFeet !== undefined) return Math.max(1, Math.floor(trueFeet / FEET_PER_LISTENER));
  const drawn = breadthOf(shape);
  return drawn <= scale.square * 1.25 ? 3 : Math.max(3, fitting(drawn / scale.pixelsPerFoot));
}

/** Snapped to the grid, a marker lies beside its wall, half its breadth away, rather than across it. */
const TOUCHING = 0.55;

/** How far from its centre a line may be for a marker to lie on it. */
export const reachOfMarker = (marker: Shape): number => breadthOf(marker) * TOUCHING;

/** The line that a marker lies across or along. One that only ends at the marker comes last. */
export function lineUnder<T extends { line: Segment }>(marker: Shape, lines: readonly T[]): T | undefined {
  const limit = reachOfMarker(marker);
  const gapTo = (line: Segment): number => distance(marker.centre, nearestOn(line, marker.centre));
  const offsetOf = ({ line }: T): number => distance(marker.centre, along(stretchUnder(marker, line), 0.5));
  return lines
    .filter(({ line }) => gapTo(line) <= limit && lengthOf(line) > 0)
    .sort((a, b) => offsetOf(a) - offsetOf(b))[0];
}

/** The stretch of a wall that a marker covers. */
export function stretchUnder(marker: Shape, line: Segment): Segment {
  const middle = nearestOn(line, marker.centre);
  const half = breadthOf(marker) / 2;
  return between(towards(middle, along(line, 0), half), towards(middle, along(line, 1), half));
}

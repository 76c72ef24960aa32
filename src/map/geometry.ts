/** A position on the scene, in pixels. */
export interface Point {
  x: number;
  y: number;
}

/** A line between two points, as Foundry stores a wall's: x0, y0, x1, y1. */
export type Segment = readonly [number, number, number, number];

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const lengthOf = ([x0, y0, x1, y1]: Segment): number => Math.hypot(x1 - x0, y1 - y0);

/** For inner loops, where `Math.hypot` costs several times as much. The last digit may differ from `distance`. */
export function quickDistance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export const quickLength = (line: Segment): number =>
  Math.sqrt((line[2] - line[0]) ** 2 + (line[3] - line[1]) ** 2);

export const startOf = (line: Segment): Point => ({ x: line[0], y: line[1] });

export const endOf = (line: Segment): Point => ({ x: line[2], y: line[3] });

export const endsOf = (line: Segment): Point[] => [startOf(line), endOf(line)];

export const between = (a: Point, b: Point): Segment => [a.x, a.y, b.x, b.y];

/** A map tool may draw a wall from either end. An upright one runs from top to bottom. */
export const leftToRight = (line: Segment): Segment =>
  (line[2] - line[0] || line[3] - line[1]) >= 0 ? line : [line[2], line[3], line[0], line[1]];

/** The point a share of the way along a segment, from 0 to 1. */
export function along(line: Segment, share: number): Point {
  return { x: line[0] + (line[2] - line[0]) * share, y: line[1] + (line[3] - line[1]) * share };
}

/** How far along a line its nearest point lies, from 0 to 1. */
export function shareAlong(line: Segment, x: number, y: number): number {
  const dx = line[2] - line[0];
  const dy = line[3] - line[1];
  const part = (x - line[0]) * dx + (y - line[1]) * dy;
  const whole = dx * dx + dy * dy;
  return part <= 0 ? 0 : part >= whole ? 1 : part / whole;
}

/** The distance from a position to a line. It takes and makes no points, since the inner loops would drown in them. */
export function gapTo(line: Segment, x: number, y: number): number {
  const share = shareAlong(line, x, y);
  const dx = line[0] + (line[2] - line[0]) * share - x;
  const dy = line[1] + (line[3] - line[1]) * share - y;
  return Math.sqrt(dx * dx + dy * dy);
}

export const nearestOn = (line: Segment, { x, y }: Point): Point => along(line, shareAlong(line, x, y));

/** Positive on one side of the segment's line, negative on the other, and 0 on it. */
export function turn(line: Segment, { x, y }: Point): number {
  // This runs for every wall, and indexing is several times faster than destructuring.
  return (line[2] - line[0]) * (y - line[1]) - (line[3] - line[1]) * (x - line[0]);
}

const straddles = (a: Segment, b: Segment): boolean => turn(a, startOf(b)) * turn(a, endOf(b)) < 0;

/** Lines that only touch do not cross. */
export const cross = (a: Segment, b: Segment): boolean => straddles(a, b) && straddles(b, a);

/** The mean of some points; 0,0 if there are none. */
export function centroidOf(points: readonly Point[]): Point {
  const mean = (axis: "x" | "y"): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / (points.length || 1);
  return { x: mean("x"), y: mean("y") };
}

/** The point so many pixels from `from` in the direction of `to`, and never past it. */
export function towards(from: Point, to: Point, pixels: number): Point {
  return along(between(from, to), Math.min(1, pixels / distance(from, to)));
}

export const compassPoints = ["e", "se", "s", "sw", "w", "nw", "n", "ne"] as const;

export type CompassPoint = (typeof compassPoints)[number];

/** North is the top of the map. */
export function bearing(from: Point, to: Point): CompassPoint {
  const eighths = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4));
  // Northward angles are negative, and so count from the end of the list.
  return compassPoints.at(eighths) ?? "e";
}

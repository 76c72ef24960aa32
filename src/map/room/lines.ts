/** Measures for inner loops, where `Math.hypot` and destructuring would cost several times as much. */
import { gapTo, turn, type Point, type Segment } from "../geometry.js";

/** In feet. Walls this close together were meant to meet. */
export const HAIRLINE = 1;

export const startOf = (line: Segment): Point => ({ x: line[0], y: line[1] });

export const endOf = (line: Segment): Point => ({ x: line[2], y: line[3] });

export const endsOf = (line: Segment): Point[] => [startOf(line), endOf(line)];

export const between = (a: Point, b: Point): Segment => [a.x, a.y, b.x, b.y];

export const norm = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const spanOf = (line: Segment): number => norm(line[2] - line[0], line[3] - line[1]);

const straddles = (a: Segment, b: Segment): boolean => turn(a, startOf(b)) * turn(a, endOf(b)) < 0;

export const cross = (a: Segment, b: Segment): boolean => straddles(a, b) && straddles(b, a);

const endsNear = (a: Segment, b: Segment, gap: number): boolean =>
  gapTo(a, b[0], b[1]) <= gap || gapTo(a, b[2], b[3]) <= gap;

export const touch = (a: Segment, b: Segment, gap: number): boolean =>
  endsNear(a, b, gap) || endsNear(b, a, gap) || cross(a, b);

import { along, between, type Point, type Segment } from "./geometry.js";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boxAround(points: Iterable<Point>, margin = 0): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x - margin);
    box.top = Math.min(box.top, y - margin);
    box.right = Math.max(box.right, x + margin);
    box.bottom = Math.max(box.bottom, y + margin);
  }
  return box;
}

export function boxOf(line: Segment, margin = 0): Box {
  return {
    left: Math.min(line[0], line[2]) - margin,
    top: Math.min(line[1], line[3]) - margin,
    right: Math.max(line[0], line[2]) + margin,
    bottom: Math.max(line[1], line[3]) + margin,
  };
}

/** Whether a point is inside a box, and not on its edge. */
export const holds = (box: Box, { x, y }: Point): boolean =>
  x > box.left && x < box.right && y > box.top && y < box.bottom;

/** Whether the box around a line meets this one. It runs for every wall of the scene, so it allocates nothing. */
export const comesNear = (line: Segment, box: Box): boolean =>
  (line[0] >= box.left || line[2] >= box.left) &&
  (line[0] <= box.right || line[2] <= box.right) &&
  (line[1] >= box.top || line[3] >= box.top) &&
  (line[1] <= box.bottom || line[3] <= box.bottom);

/** The shares of the way from one number to another at which it enters a range and leaves it. */
function overlap(from: number, to: number, low: number, high: number): { enters: number; leaves: number } {
  if (from === to) return { enters: 0, leaves: from < low || from > high ? 0 : 1 };
  const atLow = (low - from) / (to - from);
  const atHigh = (high - from) / (to - from);
  return { enters: Math.min(atLow, atHigh), leaves: Math.max(atLow, atHigh) };
}

/** The part of a line that lies in a box. */
export function clip(line: Segment, { left, top, right, bottom }: Box): Segment | undefined {
  const across = overlap(line[0], line[2], left, right);
  const down = overlap(line[1], line[3], top, bottom);
  const enters = Math.max(0, across.enters, down.enters);
  const leaves = Math.min(1, across.leaves, down.leaves);
  if (enters === 0 && leaves === 1) return line;
  if (!(enters < leaves)) return undefined;
  return between(along(line, enters), along(line, leaves));
}

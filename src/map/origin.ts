/** What is stored by place is measured from the map's origin, which moves with its walls. So nothing stored need change. */
import type { Point, Segment } from "./geometry.js";
import type { Scale } from "./scale.js";

/** A point of the scene, as it is stored. */
export const fromOrigin = <At extends Point>({ origin }: Scale, at: At): At =>
  origin ? { ...at, x: at.x - origin.x, y: at.y - origin.y } : at;

/** Where on the scene a stored point is now. */
export const onScene = <At extends Point>({ origin }: Scale, at: At): At =>
  origin ? { ...at, x: at.x + origin.x, y: at.y + origin.y } : at;

export const lineFromOrigin = ({ origin }: Scale, line: Segment): Segment =>
  origin ? [line[0] - origin.x, line[1] - origin.y, line[2] - origin.x, line[3] - origin.y] : line;

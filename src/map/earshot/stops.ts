import type { Point, Segment } from "../geometry.js";
import { CLEARANCE, TOUCH } from "./tolerances.js";
import { angleTo, apart, endsOf, wallsAt } from "./walls.js";

/** A place clear of every wall, where sound starts, turns or is listened for. */
export interface Stop extends Point {
  /** The shortest way here found so far, and the stop before this one on it. */
  travelled: number;
  previous: Stop | undefined;
  /** Beside a corner, the bearing of that corner. */
  corner: number | undefined;
}

/** An opening wider than this needs two stops: one alone, off a wall's tip, could not see down its sides. */
const SHARP = 1.6 * Math.PI;

export const stopAt = (x: number, y: number, corner?: number): Stop => ({
  x,
  y,
  travelled: Infinity,
  previous: undefined,
  corner,
});

/** A stop in each opening between the walls that meet at a point, or the point itself if it is on none. */
export function stopsAround(point: Point, walls: readonly Segment[]): Stop[] {
  const spokes: number[] = [];
  for (const wall of wallsAt(point, walls)) {
    for (const end of endsOf(wall)) if (apart(point, end) > TOUCH) spokes.push(angleTo(point, end));
  }
  spokes.sort((a, b) => a - b);
  const first = spokes[0];
  if (first === undefined) return [stopAt(point.x, point.y)];

  const stops: Stop[] = [];
  spokes.forEach((spoke, index) => {
    const opening = (spokes[index + 1] ?? first + 2 * Math.PI) - spoke;
    // Walls that lie along each other have no room between them.
    if (opening < CLEARANCE) return;
    for (const share of opening > SHARP ? [3 / 8, 5 / 8] : [1 / 2]) {
      const angle = spoke + opening * share;
      // A shortest path bends only on the outside of a corner.
      const corner = opening > Math.PI + TOUCH ? angle + Math.PI : undefined;
      stops.push(
        stopAt(point.x + CLEARANCE * Math.cos(angle), point.y + CLEARANCE * Math.sin(angle), corner),
      );
    }
  });
  return stops;
}

/** A tile or token is in the room that holds its middle, and in any other that it reaches well into. */
import { distance, lengthOf, nearestOn, type Point, type Segment, towards } from "./geometry.js";
import type { Shape } from "./shape.js";

/** Two and a half feet, with some give for a tile that was placed by hand. */
export const REACHES_IN_FEET = 2.4;

/** A wall has no thickness on the map, unless it is drawn twice. This much to each side is taken for its stone. */
export const STONE_FEET = 1;

const ON_LINE_FEET = 0.35;

/**
 * No room holds the middle of a thing that is set in a wall, so it is found from either side: a dart hole, or a tile
 * that is centred on a wall or between its two faces. `foot` is the length of a foot in the shape's own unit.
 */
export function isSetInWall({ centre, edges }: Shape, walls: readonly Segment[], foot: number): boolean {
  const beside = walls
    .map((wall) => nearestOn(wall, centre))
    .filter((point) => distance(point, centre) < STONE_FEET * foot);
  const fitsInWall = edges.every((edge) => lengthOf(edge) <= 2 * STONE_FEET * foot);
  const areOpposite = (a: Point, b: Point): boolean =>
    (a.x - centre.x) * (b.x - centre.x) + (a.y - centre.y) * (b.y - centre.y) < 0;
  return beside.some(
    (point) =>
      fitsInWall ||
      distance(point, centre) < ON_LINE_FEET * foot ||
      beside.some((other) => areOpposite(point, other)),
  );
}

/** The nearest point of a box that is at least so far from its edges, or as far as the box allows. Other shapes are measured towards their centre. */
export function deepIn({ centre, edges }: Shape, point: Point, depth: number): Point {
  if (edges.length !== 4) return towards(point, centre, depth);
  const deep = { ...centre };
  for (const edge of edges.slice(0, 2)) {
    const length = lengthOf(edge) || 1;
    const way = { x: (edge[2] - edge[0]) / length, y: (edge[3] - edge[1]) / length };
    const most = Math.max(0, length / 2 - depth);
    const offset = (point.x - centre.x) * way.x + (point.y - centre.y) * way.y;
    const allowed = Math.max(-most, Math.min(most, offset));
    deep.x += way.x * allowed;
    deep.y += way.y * allowed;
  }
  return deep;
}

import { along, distance, type Point, type Segment } from "../geometry.js";
import { behindDoor } from "./door.js";
import { HAIRLINE } from "./gaps.js";
import { createGrid } from "./grid.js";
import { spread } from "./spread.js";
import { MARGIN } from "./tolerances.js";
import { overlaps } from "./walls.js";

export interface Soundscape {
  /** The walls and shut doors that block sound, in pixels. Those of no length are ignored. */
  barriers: readonly Segment[];
  /** Pixels per grid square. */
  square: number;
  /** Earshot in pixels. */
  range: number;
}

/** Sound starts behind the middle of the door, which counts as shut; without one, at the listener. */
export interface Source {
  listener: Point;
  door?: Segment;
}

/** Cells are a square wide until earshot spans this many; then they grow, so that a fine grid costs no more. */
const MOST_CELLS = 40;

/** How far sound travels from the source to each point, in pixels; undefined where it does not arrive within range. */
export function earshot(
  { barriers, square, range }: Soundscape,
  { listener, door }: Source,
  points: readonly Point[],
): (number | undefined)[] {
  const centre = door ? along(door, 0.5) : listener;
  const unit = Math.max(square, range / MOST_CELLS);
  // The margin keeps a creature at exactly the limit within earshot.
  const limit = range / unit + MARGIN;
  if (!points.some((point) => distance(centre, point) <= limit * unit)) return points.map(() => undefined);

  // Everything below is measured in cells from the centre, so that its tolerances suit any scene.
  const local = (x: number, y: number): Point => ({ x: (x - centre.x) / unit, y: (y - centre.y) / unit });
  const localWall = (wall: Segment): Segment => {
    const [from, to] = [local(wall[0], wall[1]), local(wall[2], wall[3])];
    return [from.x, from.y, to.x, to.y];
  };
  const hairline = (HAIRLINE * square) / unit;
  const radius = limit + 2 * hairline;
  const walls = barriers.filter((wall) => overlaps(wall, centre, radius * unit)).map(localWall);
  const ear = local(listener.x, listener.y);
  if (door) walls.push(localWall(door));

  return spread(
    createGrid(walls, hairline, radius),
    door ? behindDoor(localWall(door), ear, walls, hairline) : [ear],
    points.map(({ x, y }) => local(x, y)),
    limit,
  ).map((travelled) => (travelled < limit ? Math.min(range, travelled * unit) : undefined));
}

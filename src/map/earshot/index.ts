import { along, type Point, type Segment } from "../geometry.js";
import { cellWidth } from "./cell-width.js";
import { behindDoor } from "./door.js";
import { HAIRLINE } from "./gaps.js";
import { createGrid } from "./grid.js";
import { filterOf, type Filter, type PartialBarrier } from "./partial.js";
import { spread } from "./spread.js";
import { MARGIN } from "./tolerances.js";
import { apart, isNear, wallsNear } from "./walls.js";

export type { PartialBarrier };

export interface Soundscape {
  /** The walls and shut doors that block sound, in pixels. Those of no length are ignored. */
  barriers: readonly Segment[];
  /** The walls that stop only some sound. */
  partial?: readonly PartialBarrier[];
  /** Pixels per grid square. */
  square: number;
  /** Earshot in pixels. */
  range: number;
}

/** Sound is heard behind the middle of the door, which counts as shut; without one, at the listener. */
export interface Source {
  listener: Point;
  door?: Segment;
}

/** Cells are up to a square wide until earshot spans this many; then they grow, so that a fine grid costs no more. */
const MOST_CELLS = 40;

/** How far sound travels from each point to the listener, in pixels; undefined where it does not arrive within range. */
export function earshot(
  { barriers, partial = [], square, range }: Soundscape,
  { listener, door }: Source,
  points: readonly Point[],
): (number | undefined)[] {
  const centre = door ? along(door, 0.5) : listener;
  const widest = Math.max(square, range / MOST_CELLS);
  // The margin keeps a creature at exactly the limit within earshot.
  const farthest = range + MARGIN * widest;
  const candidates = points.filter((point) => apart(centre, point) < farthest);
  if (candidates.length === 0) return points.map(() => undefined);

  const reach = farthest + 2 * HAIRLINE * square;
  const near = wallsNear(centre, reach, barriers);
  const unit = cellWidth(near, widest);
  const limit = farthest / unit;

  // Everything below is measured in cells from the centre, so that its tolerances suit any scene.
  const local = (x: number, y: number): Point => ({ x: (x - centre.x) / unit, y: (y - centre.y) / unit });
  const localWall = (wall: Segment): Segment => [
    (wall[0] - centre.x) / unit,
    (wall[1] - centre.y) / unit,
    (wall[2] - centre.x) / unit,
    (wall[3] - centre.y) / unit,
  ];
  const hairline = (HAIRLINE * square) / unit;
  const walls = near.map(localWall);
  const filters = new Map<Segment, Filter>();
  for (const barrier of partial) {
    if (!isNear(barrier.line, centre.x, centre.y, reach)) continue;
    const wall = localWall(barrier.line);
    walls.push(wall);
    const filter = filterOf(barrier, wall, candidates);
    if (filter) filters.set(wall, filter);
  }
  const ear = local(listener.x, listener.y);
  if (door) walls.push(localWall(door));

  const ways = spread(
    createGrid(walls, hairline, reach / unit, filters),
    door ? behindDoor(localWall(door), ear, walls, hairline) : [ear],
    candidates.map(({ x, y }) => local(x, y)),
    limit,
  );
  const wayTo = new Map(candidates.map((point, index) => [point, ways[index]]));
  return points.map((point) => {
    const way = wayTo.get(point) ?? limit;
    return way < limit ? Math.min(range, way * unit) : undefined;
  });
}

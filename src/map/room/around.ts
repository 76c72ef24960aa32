import { boxAround } from "../box.js";
import { distance, type Point, type Segment } from "../geometry.js";
import { lineFromOrigin } from "../origin.js";
import type { Scale } from "../scale.js";
import { barriersOn } from "./barriers.js";
import { addSpots } from "./floor.js";
import { footingOf } from "./footing.js";
import { footOf, inFeet, type Cell } from "./lattice.js";
import { facesOf } from "./outline.js";
import { withoutPillars } from "./pillars.js";
import { headings, Raster, type Link, type Spot } from "./raster.js";
import { measured, roomSides, type Room } from "./room.js";
import { walk } from "./walk.js";
import { WallIndex } from "./wall-index.js";
import { wholeWalls } from "./whole-walls.js";

const LONGEST_WALK = 60;

/** How far past the end of the walk a pillar, or what lies behind an opening, can matter. */
const MARGIN_FEET = 22;

export interface OccupiedRoom extends Room {
  /** Which of the starts are in it, by their places in the list. */
  occupants: number[];
}

/** Of the spots that several walks have reached, those that are joined to the first one's start. */
function joinedTo(
  start: Spot,
  spots: readonly Spot[],
  raster: Raster,
  isCut: (link: Link) => boolean,
): Spot[] {
  const isLeft = new Uint8Array(raster.size);
  for (const spot of spots) isLeft[spot] = 1;
  isLeft[start] = 0;
  const joined = [start];
  for (const spot of joined) {
    for (const heading of headings) {
      const next = raster.next(spot, heading);
      if (!isLeft[next] || isCut(raster.link(spot, heading))) continue;
      isLeft[next] = 0;
      joined.push(next);
    }
  }
  return spots.filter((spot) => !isLeft[spot]);
}

/**
 * The floor that the first start stands on, as far as walls, openings and a walk of so many feet from the nearest
 * of the starts that are on it too. `walls` holds every line that ends a room, with doors of all kinds among them.
 */
export function roomAround(
  scale: Scale,
  walls: readonly Segment[],
  starts: readonly [Point, ...Point[]],
  withinFeet: number,
): OccupiedRoom {
  const feet = Math.min(withinFeet > 0 ? withinFeet : 0, LONGEST_WALK);
  const first = inFeet(scale, starts[0]);
  // Only those whose walks could meet the first one's count, so the work is bounded however many are strung out.
  const near = starts
    .map((start, place) => ({ point: inFeet(scale, start), place }))
    .filter(({ point }) => distance(point, first) <= feet * 2);
  const points = near.map(({ point }) => point);

  const box = boxAround(points, feet + MARGIN_FEET);
  const lines = scale.origin ? walls.map((line) => lineFromOrigin(scale, line)) : walls;
  const allWalls = new WallIndex(wholeWalls(lines, footOf(scale), box), box);
  const index = new WallIndex(withoutPillars(allWalls, points), box);
  const raster = new Raster(box);
  const footings = points.map((point) => footingOf(point, raster, index));
  const isCut = barriersOn(raster, index, footings, feet);
  const reached = walk(raster, isCut, footings, feet);
  const spots = near.length > 1 ? joinedTo(footingOf(first, raster, index), reached, raster, isCut) : reached;

  const floor = new Map<Cell, number>();
  addSpots(floor, raster, spots);
  const whole = { floor, faces: facesOf(spots, raster, isCut), walls: index.lines };
  const occupants = near.filter((_, at) => spots.includes(footings[at] ?? NaN)).map(({ place }) => place);
  return { ...measured({ floor, sides: roomSides, whole, scale }), occupants };
}

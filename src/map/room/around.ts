import { boxAround } from "../box.js";
import { distance, type Point, type Segment } from "../geometry.js";
import type { Scale } from "../scale.js";
import { barriersOn } from "./barriers.js";
import { addSpots } from "./floor.js";
import { footingOf } from "./footing.js";
import { footOf, inFeet, type Cell } from "./lattice.js";
import { facesOf } from "./outline.js";
import { withoutPillars } from "./pillars.js";
import { Raster } from "./raster.js";
import { measured, roomSides, type Room } from "./room.js";
import { walk } from "./walk.js";
import { WallIndex } from "./wall-index.js";
import { wholeWalls } from "./whole-walls.js";

const LONGEST_WALK = 60;

/** How far past the end of the walk a pillar, or what lies behind an opening, can matter. */
const MARGIN_FEET = 22;

/** Starts whose walks cannot meet are worked out apart, and the map between them not at all. */
function partiesOf(starts: readonly Point[], apart: number): Point[][] {
  let parties: Point[][] = [];
  for (const start of starts) {
    const near = parties.filter((party) => party.some((other) => distance(start, other) <= apart));
    parties = [...parties.filter((party) => !near.includes(party)), [...near.flat(), start]];
  }
  return parties;
}

/**
 * The floor that the starts stand on, as far as walls, openings and a walk of so many feet from the nearest.
 * `walls` holds every line that ends a room, with doors of all kinds among them.
 */
export function roomAround(
  scale: Scale,
  walls: readonly Segment[],
  starts: readonly Point[],
  withinFeet: number,
): Room {
  const foot = footOf(scale);
  const feet = Math.min(withinFeet > 0 ? withinFeet : 0, LONGEST_WALK);
  const places = starts.map((start) => inFeet(start, foot));
  const floor = new Map<Cell, number>();

  const faces = partiesOf(places, feet * 2 + MARGIN_FEET).flatMap((party) => {
    const box = boxAround(party, feet + MARGIN_FEET);
    const allWalls = new WallIndex(wholeWalls(walls, foot, box), box);
    const index = new WallIndex(withoutPillars(allWalls, party), box);
    const raster = new Raster(box);
    const footings = party.map((start) => footingOf(start, raster, index));
    const isCut = barriersOn(raster, index, footings);
    const spots = walk(raster, isCut, footings, feet);
    addSpots(floor, raster, spots);
    return facesOf(spots, raster, isCut);
  });
  return measured({ floor, sides: roomSides, whole: { floor, faces }, foot });
}

import { distance, type Point } from "../geometry.js";
import { SPOT_FEET } from "./lattice.js";
import { Raster, type Link, type Spot } from "./raster.js";
import { roomSides, type Face, type RoomSide } from "./room.js";
import { straightStretches } from "./simplify.js";

/** Bumps smaller than this do not show at the grain of five-foot squares, and add no length. */
const BUMP_FEET = 2;

/** Keeps the walls of a room that is turned by 45° from falling on the borders between sides. */
const BIAS = 0.05;

/** One side of a spot at the edge of the floor, which is on the right as it runs. */
interface Step {
  spot: Point;
  from: Point;
  to: Point;
  /** Otherwise the floor goes on, and only the distance ends it. */
  walled: boolean;
}

/** The corner of a spot at which its side to a heading begins. */
function cornerOf({ x, y }: Point, heading: number): Point {
  const half = SPOT_FEET / 2;
  return { x: heading === 1 || heading === 2 ? x + half : x - half, y: heading >= 2 ? y + half : y - half };
}

/** Each loop of the floor's edge, from its north-west corner. */
function loopsAround(spots: readonly Spot[], raster: Raster, isCut: (link: Link) => boolean): Step[][] {
  const isFloor = new Uint8Array(raster.size);
  for (const spot of spots) isFloor[spot] = 1;
  const traced = new Uint8Array(raster.size * 4);
  const isEdge = (spot: Spot, heading: number): boolean =>
    !isFloor[raster.next(spot, heading)] || isCut(raster.link(spot, heading));

  function loopFrom(spot: Spot, heading: number): Step[] {
    const loop: Step[] = [];
    while (!traced[spot * 4 + heading]) {
      traced[spot * 4 + heading] = 1;
      const middle = raster.middleOf(spot);
      const walled = isCut(raster.link(spot, heading));
      loop.push({
        spot: middle,
        from: cornerOf(middle, heading),
        to: cornerOf(middle, (heading + 1) % 4),
        walled,
      });
      for (heading = (heading + 1) % 4; !isEdge(spot, heading); heading = (heading + 3) % 4) {
        spot = raster.next(spot, heading);
      }
    }
    const ranks = loop.map(({ from }) => from.x + from.y * 1.0001);
    const first = ranks.indexOf(ranks.reduce((a, b) => Math.min(a, b)));
    return [...loop.slice(first), ...loop.slice(0, first)];
  }

  const loops: Step[][] = [];
  for (const spot of spots) {
    for (let heading = 0; heading < 4; heading++) {
      if (isEdge(spot, heading) && !traced[spot * 4 + heading]) loops.push(loopFrom(spot, heading));
    }
  }
  return loops;
}

function sideFacing(inward: Point): RoomSide {
  const quarters = Math.round(Math.atan2(-inward.x, inward.y) / (Math.PI / 2) + BIAS);
  return roomSides.at(quarters) ?? "north";
}

function facesAlong(stretch: readonly Step[]): Face[] {
  const [from, to] = [stretch[0]?.from, stretch.at(-1)?.to];
  if (!from || !to) return [];
  const length = distance(from, to);
  const inward = { x: (from.y - to.y) / (length || 1), y: (to.x - from.x) / (length || 1) };
  const side = sideFacing(inward);
  return stretch
    .filter(({ walled }) => walled)
    .map(({ spot, from, to }) => ({
      spot,
      wall: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 },
      inward,
      side,
      feet: length / stretch.length,
    }));
}

/** The edge of the floor is a staircase of spots. It takes its length and its sides from straight lines along that. */
export function facesOf(spots: readonly Spot[], raster: Raster, isCut: (link: Link) => boolean): Face[] {
  return loopsAround(spots, raster, isCut)
    .flatMap((loop) => straightStretches(loop, BUMP_FEET))
    .flatMap(facesAlong);
}

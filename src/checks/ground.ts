import {
  isOnLevel,
  type FloorPlan,
  type Standing,
  type TokenPosition,
  type Wall,
} from "../map/floor-plan.js";
import type { Segment } from "../map/geometry.js";
import {
  decodeGround,
  groundInReach,
  roomAround,
  sidesOf,
  type Cell,
  type Ground,
  type Room,
} from "../map/room/index.js";
import type { Entry, Place } from "./storage/history.js";
import { MAX_ROOM_FEET, type Scope } from "./storage/scope.js";

// Players know the shape of the ground, so none of this may depend on anything hidden.

const linesOf = ({ walls }: FloorPlan, standing: Standing, counts: (wall: Wall) => boolean): Segment[] =>
  walls.filter((wall) => counts(wall) && isOnLevel(wall, standing)).map(({ line }) => line);

/** A secret door, even an open one, is wall. */
const isWallToPlayers = ({ solid, secret, bounds }: Wall): boolean => solid || (secret && bounds);

export const asPlayersKnowIt = ({ scale, walls }: FloorPlan): FloorPlan => ({
  scale,
  walls: walls.map((wall) => (wall.solid || !isWallToPlayers(wall) ? wall : { ...wall, solid: true })),
});

export function groundAround(plan: FloorPlan, position: TokenPosition): Ground {
  return groundInReach(plan.scale, linesOf(plan, position, isWallToPlayers), position);
}

/** The dialog asks for the same room several times over. */
const rooms = new WeakMap<FloorPlan["walls"], Map<string, Room>>();

export function roomOf(
  plan: FloorPlan,
  [first, ...others]: [TokenPosition, ...TokenPosition[]],
  { within = MAX_ROOM_FEET, sides }: Scope = {},
): Room {
  const starts = [first, ...others].map(({ centre }) => centre);
  const key = JSON.stringify([starts, first.level, first.elevation, within]);
  const known = rooms.get(plan.walls) ?? new Map<string, Room>();
  const room =
    known.get(key) ??
    roomAround(
      plan.scale,
      linesOf(plan, first, ({ bounds }) => bounds),
      starts,
      within,
    );
  rooms.set(plan.walls, known.set(key, room));
  return sides?.length ? sidesOf(room, sides) : room;
}

/** A search of version 1 kept only its spot. */
export function groundAt(plan: FloorPlan, place: Place, level?: string): Ground {
  if ((place.type !== "ground" && place.type !== "spot") || (place.level && level && place.level !== level))
    return new Set();
  if (place.type === "ground") return decodeGround(place.cells);
  return groundAround(plan, { centre: place, width: 1, height: 1, level: place.level });
}

/** For each cell, how often it has been searched. */
export function timesSearched(plan: FloorPlan, entries: Entry[], level?: string): Map<Cell, number> {
  const times = new Map<Cell, number>();
  for (const { place, tries } of entries) {
    for (const cell of groundAt(plan, place, level)) times.set(cell, (times.get(cell) ?? 0) + tries);
  }
  return times;
}

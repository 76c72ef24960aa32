import {
  isOnLevel,
  type FloorPlan,
  type Standing,
  type TokenPosition,
  type Wall,
} from "../../map/floor-plan.js";
import type { Point, Segment } from "../../map/geometry.js";
import { onScene } from "../../map/origin.js";
import { groundInReach, type Cell, type Ground } from "../../map/ground/cells.js";
import { decodeGround } from "../../map/ground/encoding.js";
import { roomAround, type OccupiedRoom } from "../../map/room/index.js";
import { sidesOf, type Room } from "../../map/room/measure.js";
import { isOnMap } from "./limits.js";
import type { Entry, Place } from "../storage/history.js";
import type { Scope } from "../storage/scope.js";

// Players know the shape of the ground, so none of this may depend on anything hidden.

const linesOf = ({ walls }: FloorPlan, standing: Standing, counts: (wall: Wall) => boolean): Segment[] =>
  walls.filter((wall) => counts(wall) && isOnLevel(wall, standing)).map(({ line }) => line);

/** A secret door, even an open one, is wall. */
const isWallToPlayers = ({ solid, secret }: Wall): boolean => solid || secret;

export const asPlayersKnowIt = ({ scale, walls }: FloorPlan): FloorPlan => ({
  scale,
  walls: walls.map((wall) => (wall.solid || !isWallToPlayers(wall) ? wall : { ...wall, solid: true })),
});

export function groundAround(plan: FloorPlan, position: TokenPosition): Ground {
  return groundInReach(plan.scale, linesOf(plan, position, isWallToPlayers), position);
}

/** The dialog asks for the same room several times over. */
const rooms = new WeakMap<FloorPlan["walls"], Map<string, OccupiedRoom>>();

/**
 * The room of the first position. All are taken to be on its level. With no distance given, it is whole if it closes
 * within 150 feet's walk, and otherwise cut at 60.
 */
export function roomOf(
  plan: FloorPlan,
  [first, ...others]: [TokenPosition, ...TokenPosition[]],
  within?: number,
): OccupiedRoom {
  const starts: [Point, ...Point[]] = [first.centre, ...others.map(({ centre }) => centre)];
  const key = JSON.stringify([starts, first.level, first.elevation, within]);
  const known = rooms.get(plan.walls) ?? new Map<string, OccupiedRoom>();
  const room =
    known.get(key) ??
    roomAround(
      plan.scale,
      linesOf(plan, first, ({ bounds, furniture }) => bounds && !furniture),
      starts,
      within,
      linesOf(plan, first, ({ furniture }) => furniture === true),
    );
  rooms.set(plan.walls, known.set(key, room));
  return room;
}

/** Sorts searchers into the rooms that they stand in, and gives as much of each room as the scope takes. */
export function byRoom<Searcher>(
  plan: FloorPlan,
  searchers: Searcher[],
  positionOf: (searcher: Searcher) => TokenPosition,
  { within, sides }: Scope = {},
): { room: Room; searchers: [Searcher, ...Searcher[]] }[] {
  const [first, ...others] = searchers;
  if (first === undefined) return [];
  const onLevel = others.filter((other) => positionOf(other).level === positionOf(first).level);
  const room = roomOf(plan, [positionOf(first), ...onLevel.map(positionOf)], within);
  const companions = onLevel.filter((_, index) => room.occupants.includes(index + 1));
  const elsewhere = others.filter((other) => !companions.includes(other));
  return [
    { room: sides?.length ? sidesOf(room, sides) : room, searchers: [first, ...companions] },
    ...byRoom(plan, elsewhere, positionOf, { within, sides }),
  ];
}

export function groundAt(plan: FloorPlan, place: Place, level?: string): Ground {
  if (
    (place.type !== "ground" && place.type !== "unknownGround") ||
    (place.level && level && place.level !== level)
  )
    return new Set();
  if (place.type === "ground") return decodeGround(place.cells);
  const centre = onScene(plan.scale, place);
  if (!isOnMap(centre)) return new Set();
  return groundAround(plan, { centre, width: 1, height: 1, level: place.level });
}

/** For each cell, how often it has been searched. */
export function timesSearched(plan: FloorPlan, entries: Entry[], level?: string): Map<Cell, number> {
  const times = new Map<Cell, number>();
  for (const { place, tries } of entries) {
    for (const cell of groundAt(plan, place, level)) times.set(cell, (times.get(cell) ?? 0) + tries);
  }
  return times;
}

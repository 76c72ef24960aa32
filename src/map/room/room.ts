import type { Point, Segment } from "../geometry.js";
import type { Scale } from "../scale.js";
import { areaOf, type Floor } from "./floor.js";
import { cellUnder, type Cell, type Ground } from "./lattice.js";

export const roomSides = ["north", "east", "south", "west"] as const;

export type RoomSide = (typeof roomSides)[number];

/** A short piece of a room's outline. Its points are in feet. */
export interface Face {
  wall: Point;
  /** The floor at its foot. */
  spot: Point;
  /** The way into the room, one foot long. */
  inward: Point;
  side: RoomSide;
  feet: number;
}

export interface Room {
  ground: Ground;
  /** Each cell's part of the outline, in feet. Cells with none are left out. */
  outline: ReadonlyMap<Cell, number>;
  /** Each cell's part of the area, in square feet. */
  area: ReadonlyMap<Cell, number>;
  floor: Floor;
  sides: readonly RoomSide[];
  /** The whole room, of which this may be only some sides, and the walls around it, in feet. */
  whole: { floor: Floor; faces: readonly Face[]; walls: readonly Segment[] };
  scale: Scale;
}

export function measured({ floor, sides, whole, scale }: Omit<Room, "ground" | "outline" | "area">): Room {
  const outline = new Map<Cell, number>();
  for (const { spot, side, feet } of whole.faces) {
    const cell = cellUnder(spot);
    if (feet > 0 && sides.includes(side)) outline.set(cell, (outline.get(cell) ?? 0) + feet);
  }
  const area = new Map([...floor].map(([cell, bits]) => [cell, areaOf(bits)]));
  return { ground: new Set(floor.keys()), outline, area, floor, sides, whole, scale };
}

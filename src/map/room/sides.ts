import { addTo, isOn, SPOT_FEET } from "./floor.js";
import type { Cell } from "./lattice.js";
import { measured, type Room, type RoomSide } from "./room.js";

const STRIP_FEET = 5;

/** Only some sides of a room, and the squares beside them. A wall is on the north side if it faces south. */
export function sidesOf(room: Room, wanted: readonly RoomSide[]): Room {
  const sides = room.sides.filter((side) => wanted.includes(side));
  const floor = new Map<Cell, number>();
  for (const { spot, inward, side } of room.whole.faces) {
    if (!sides.includes(side)) continue;
    // Half steps leave no spot out along a slanting wall.
    for (let depth = 0; depth <= STRIP_FEET - SPOT_FEET; depth += SPOT_FEET / 2) {
      const point = { x: spot.x + inward.x * depth, y: spot.y + inward.y * depth };
      if (isOn(room.floor, point)) addTo(floor, point);
    }
  }
  return measured({ ...room, floor, sides });
}

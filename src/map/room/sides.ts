import { addTo, isOn } from "./floor.js";
import { SPOT_FEET, type Cell } from "./lattice.js";
import { measured, type Room, type RoomSide } from "./room.js";

const STRIP_FEET = 5;

/** Short enough to leave no spot out along a slanting wall. */
const STEP_FEET = SPOT_FEET / 2;

/** Only some sides of a room, and the squares beside them. A wall is on the north side if it faces south. */
export function sidesOf(room: Room, wanted: readonly RoomSide[]): Room {
  const sides = room.sides.filter((side) => wanted.includes(side));
  const floor = new Map<Cell, number>();
  for (const { wall, spot, inward, side } of room.whole.faces) {
    if (!sides.includes(side)) continue;
    addTo(floor, spot);
    for (let depth = STEP_FEET / 2; depth < STRIP_FEET; depth += STEP_FEET) {
      const point = { x: wall.x + inward.x * depth, y: wall.y + inward.y * depth };
      if (isOn(room.floor, point)) addTo(floor, point);
    }
  }
  return measured({ ...room, floor, sides });
}

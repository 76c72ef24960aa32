import { isOnLevel, type Standing } from "../../map/floor-plan.js";
import { distance } from "../../map/geometry.js";
import { inFeet } from "../../map/ground/cells.js";
import { middleOf } from "../../map/ground/drawing.js";
import { isOn, type Room } from "../../map/room/measure.js";
import type { Snapshot } from "./snapshot.js";

/** That of the GM's map note in it or, of several, of the nearest to its middle. */
export function nameOfRoom({ notes, scale }: Snapshot, room: Room, standing: Standing): string | undefined {
  const { floor } = room.whole;
  const inside = notes.filter((note) => isOnLevel(note, standing) && isOn(floor, inFeet(scale, note.centre)));
  if (inside.length < 2) return inside[0]?.name;
  const middle = middleOf(scale, new Set(floor.keys()));
  return inside.sort((a, b) => distance(a.centre, middle) - distance(b.centre, middle))[0]?.name;
}

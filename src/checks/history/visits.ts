import { isOnLevel } from "../../map/floor-plan.js";
import { canReach } from "../../map/reach.js";
import { CELL_FEET, decodeGround, rectanglesOf } from "../../map/room/index.js";
import { kinds, type Kind } from "../kinds/index.js";
import type { DoorOrTrap, Snapshot } from "../snapshot.js";
import type { Entry, History, Place } from "../storage/history.js";

export interface Visit extends Pick<Entry, "tries" | "time" | "date"> {
  name: string;
  kind: Kind;
}

/** A door lies on the rim of the ground that is searched beside it. */
function isBeside(snapshot: Snapshot, place: Place): (thing: DoorOrTrap) => boolean {
  if (place.type === "spot") {
    const position = { centre: place, width: 1, height: 1, level: place.level };
    return ({ levels, shape }) => isOnLevel({ levels }, place) && canReach(snapshot, position, shape);
  }
  if (place.type !== "ground") return () => false;
  const rim = (CELL_FEET / 2) * snapshot.scale.pixelsPerFoot;
  const rectangles = rectanglesOf(snapshot.scale, decodeGround(place.cells));
  return ({ levels, shape: { centre } }) =>
    isOnLevel({ levels }, place) &&
    rectangles.some(
      ({ x, y, width, height }) =>
        centre.x >= x - rim &&
        centre.x <= x + width + rim &&
        centre.y >= y - rim &&
        centre.y <= y + height + rim,
    );
}

/** Gives who has listened or searched at a door or trap, the latest first. */
export function visitsIn(snapshot: Snapshot, histories: History[]): (thing: DoorOrTrap) => Visit[] {
  const all = histories
    .flatMap(({ name, places }) =>
      places.flatMap(({ kind, entries }) =>
        entries.map((entry) => ({ name, kind, entry, beside: isBeside(snapshot, entry.place) })),
      ),
    )
    .sort((a, b) => b.entry.date - a.entry.date || b.entry.time - a.entry.time);
  return (thing) => {
    const ids = [thing.id, ...(thing.leaves ?? [])];
    return all.flatMap(({ name, kind, beside, entry: { place, covered, time, date, ...entry } }) => {
      const whole =
        "id" in place ? ids.includes(place.id) : kinds[kind].triesUnrecorded?.(thing) && beside(thing);
      const tries = whole ? entry.tries : covered.find(({ id }) => ids.includes(id))?.tries;
      return tries ? [{ name, kind, tries, time, date }] : [];
    });
  };
}

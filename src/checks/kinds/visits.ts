import { isOnLevel } from "../../map/floor-plan.js";
import { onScene } from "../../map/origin.js";
import { canReach } from "../../map/reach.js";
import { CELL_FEET } from "../../map/ground/cells.js";
import { rectanglesOf } from "../../map/ground/drawing.js";
import { decodeGround } from "../../map/ground/encoding.js";
import { groupBy, unique } from "../lists.js";
import type { DoorOrTrap, Snapshot } from "../scene/snapshot.js";
import type { Entry, History, Place } from "../storage/history.js";
import { kindOf } from "./catalogue.js";

export interface Visit extends Pick<Entry, "tries" | "time" | "date"> {
  name: string;
  kind: string;
  /** How many of the tries found something there. */
  successes: number;
}

/** A door lies on the rim of the ground that is searched beside it. */
function isBeside(snapshot: Snapshot, place: Place): (thing: DoorOrTrap) => boolean {
  if ("x" in place) {
    const position = { centre: onScene(snapshot.scale, place), width: 1, height: 1, level: place.level };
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
      places.flatMap(({ kind, entries }) => entries.map((entry) => ({ name, kind, entry }))),
    )
    .sort((a, b) => b.entry.date - a.entry.date || b.entry.time - a.entry.time)
    .map((visit, order) => ({ ...visit, order }));
  const mentions = all.flatMap((visit) => {
    const { place, covered } = visit.entry;
    return [...("id" in place ? [place] : []), ...covered].map(({ id }) => ({ id, visit }));
  });
  const byId = new Map(groupBy(mentions, ({ id }) => id).map((same) => [same[0].id, same]));
  const onGround = all
    .filter(({ kind }) => kindOf(kind).history?.triesUnrecorded)
    .map((visit) => ({ visit, beside: isBeside(snapshot, visit.entry.place) }));

  return (thing) => {
    const ids = [thing.id, ...(thing.leaves ?? [])];
    const named = ids.flatMap((id) => byId.get(id) ?? []).map(({ visit }) => visit);
    const passed = onGround
      .filter(({ visit, beside }) => beside(thing) && kindOf(visit.kind).history?.triesUnrecorded?.(thing))
      .map(({ visit }) => visit);
    return unique([...named, ...passed])
      .sort((a, b) => a.order - b.order)
      .flatMap((visit) => {
        const { name, kind, entry } = visit;
        const { place, covered, time, date } = entry;
        const whole = "id" in place ? ids.includes(place.id) : passed.includes(visit);
        const own = covered.find(({ id }) => ids.includes(id));
        const tries = whole ? entry.tries : own?.tries;
        return tries ? [{ name, kind, tries, successes: own?.successes ?? 0, time, date }] : [];
      });
  };
}

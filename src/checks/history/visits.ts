import { isOnLevel } from "../../map/floor-plan.js";
import { canReach } from "../../map/reach.js";
import { kinds, type Kind } from "../kinds/index.js";
import type { DoorOrTrap, Snapshot } from "../snapshot.js";
import type { Entry, History } from "../storage/history.js";

export interface Visit extends Pick<Entry, "tries" | "time" | "date"> {
  name: string;
  kind: Kind;
}

function triesAt(
  snapshot: Snapshot,
  thing: DoorOrTrap,
  kind: Kind,
  { place, tries, covered }: Entry,
): number {
  if (place.type !== "spot") return place.id === thing.id ? tries : 0;
  if (!kinds[kind].triesUnrecorded?.(thing)) return covered.find(({ id }) => id === thing.id)?.tries ?? 0;
  const position = { centre: place, width: 1, height: 1, level: place.level };
  return isOnLevel(thing.levels, place.level) && canReach(snapshot, position, thing.shape) ? tries : 0;
}

/** Who has listened or searched at a door or trap, the latest first. */
export function visitsTo(snapshot: Snapshot, thing: DoorOrTrap, histories: History[]): Visit[] {
  const visits = histories.flatMap(({ name, places }) =>
    places.flatMap(({ kind, entries }) =>
      entries.map((entry) => ({
        name,
        kind,
        tries: triesAt(snapshot, thing, kind, entry),
        time: entry.time,
        date: entry.date,
      })),
    ),
  );
  return visits.filter(({ tries }) => tries > 0).sort((a, b) => b.date - a.date);
}

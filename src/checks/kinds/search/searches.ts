import type { Point } from "../../../map/geometry.js";
import { CELL_FEET } from "../../../map/ground/cells.js";
import { middleOf } from "../../../map/ground/drawing.js";
import { partOf } from "../../history/history.js";
import { groupBy, unique } from "../../lists.js";
import { groundAt } from "../../scene/ground.js";
import type { Snapshot } from "../../scene/snapshot.js";
import type { Entry, History, Place, Tally } from "../../storage/history.js";
import { searches } from "./sought.js";

/** What a group searched at one time, and what came of it. */
export interface Search extends Pick<Entry, "time" | "date"> {
  kind: string;
  names: string[];
  /** Absent for ground. */
  object?: string;
  room?: string;
  squareFeet: number;
  point?: Point;
  level?: string;
  /** Ids of the hidden things. What came of those that were `covered` is not known. */
  found: string[];
  missed: string[];
  covered: string[];
}

/** Every search in these histories, blank wall included, the latest first. */
export function searchesIn(snapshot: Snapshot, histories: History[]): Search[] {
  const all = histories.flatMap(({ name, places }) =>
    places.flatMap(({ kind, entries }) =>
      kind in searches ? entries.map((entry) => ({ name, kind, ...entry })) : [],
    ),
  );
  const objects = new Map(snapshot.objects.map((object) => [object.id, object]));
  const objectAt = (place: Place): string | undefined => (place.type === "object" ? place.id : undefined);
  const roomNameAt = (place: Place): string | undefined => (place.type === "ground" ? place.room : undefined);
  // All the turns of one search are one line, which has the time of the last.
  all.sort((a, b) => b.date - a.date || b.time - a.time);
  return groupBy(
    all,
    ({ kind, time, date, place }) =>
      partOf(place)?.search ?? `${kind} ${time} ${date} ${objectAt(place) ?? roomNameAt(place)}`,
  ).map((together): Search => {
    const [{ kind, time, date, place }] = together;
    const ground = new Set(together.flatMap((entry) => [...groundAt(snapshot, entry.place)]));
    const object = objects.get(objectAt(place) ?? "");
    const things = together.flatMap(({ covered }) => covered);
    const idsOf = (test: (tally: Tally) => boolean, ...taken: string[]): string[] =>
      unique(things.filter(test).map(({ id }) => id)).filter((id) => !taken.includes(id));
    const found = idsOf(({ successes }) => successes > 0);
    const covered = idsOf(({ unknown }) => unknown > 0, ...found);
    return {
      ...{ kind, time, date, found, covered, missed: idsOf(() => true, ...found, ...covered) },
      names: unique(together.map(({ name }) => name)),
      object: objectAt(place),
      room: roomNameAt(place),
      squareFeet: Math.round(ground.size * CELL_FEET ** 2),
      point: ground.size ? middleOf(snapshot.scale, ground) : object?.shape.centre,
      level: "level" in place ? place.level : object?.levels[0],
    };
  });
}

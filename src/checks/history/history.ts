import { sum } from "../../rules/roll-spec.js";
import type { Entry, History, Place } from "../storage/history.js";
import { samePlace } from "./places.js";

/** For one character on one scene. A place counts once for each kind of check made there. */
export const MAX_PLACES = 1000;

export const emptyHistory = (scene: string, name: string): History => ({
  scene,
  name,
  resets: 0,
  revision: 0,
  places: [],
  listens: [],
  bareheaded: [],
  applied: [],
});

export const afterReset = ({ scene, name, resets, revision }: History): History => ({
  ...emptyHistory(scene, name),
  resets: resets + 1,
  revision,
});

export const entriesOf = ({ places }: History, kind: string): Entry[] =>
  places.find((group) => group.kind === kind)?.entries ?? [];

export const placeCount = ({ places }: History): number => sum(places.map(({ entries }) => entries.length));

export const entryAt = (history: History, kind: string, place: Place): Entry | undefined =>
  entriesOf(history, kind).find((entry) => samePlace(entry.place, place));

export function withEntries(history: History, kind: string, entries: Entry[]): History {
  const others = history.places.filter((group) => group.kind !== kind);
  return { ...history, places: entries.length ? [...others, { kind, entries }] : others };
}

export const hasCovered = (history: History, kind: string, id: string): boolean =>
  entriesOf(history, kind).some(({ covered }) => covered.some((thing) => thing.id === id));

import { groupBy } from "../lists.js";
import type { Entry, History, Part, Place, Tally } from "../storage/history.js";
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

const repeatAt = (place: Place): number => ("repeat" in place ? (place.repeat ?? 0) : 0);

export const firstTryAt = (place: Place): Place =>
  "repeat" in place ? { ...place, repeat: undefined } : place;

export const placeCount = ({ places }: History): number =>
  places.flatMap(({ entries }) => entries).filter(({ place }) => !repeatAt(place)).length;

export const entryAt = (history: History, kind: string, place: Place): Entry | undefined =>
  entriesAt(history, kind, place).find((entry) => repeatAt(entry.place) === repeatAt(place));

export const entriesAt = (history: History, kind: string, place: Place): Entry[] =>
  entriesOf(history, kind).filter((entry) => samePlace(entry.place, place));

/** The same place, for a try that is to have an entry of its own. */
export function anew<Searched extends Place>(history: History, kind: string, place: Searched): Searched {
  const repeats = entriesOf(history, kind).map((entry) => repeatAt(entry.place));
  return entriesAt(history, kind, place).length ? { ...place, repeat: Math.max(...repeats) + 1 } : place;
}

/** For each kind of check. Older repeats are counted with the first search of their place. */
const REPEATS_KEPT = 20;

const summed = <T extends Tally>(a: T, b: Tally): T => ({
  ...a,
  tries: a.tries + b.tries,
  successes: a.successes + b.successes,
  unknown: a.unknown + b.unknown,
});

export const partOf = (place?: Place): Part | undefined =>
  place?.type === "ground" ? place.part : undefined;

/** A search that either of them has ended stays ended. */
function foldedPlace(later: Place, earlier?: Place): Place {
  const [part = partOf(earlier), ends] = [
    partOf(later),
    [earlier, later].flatMap((one) => partOf(one)?.ends ?? []),
  ];
  return later.type === "ground" && part
    ? { ...later, repeat: undefined, part: { ...part, ends } }
    : firstTryAt(later);
}

/** Keeps a history from growing with the number of its tries. */
export function withOldRepeatFolded(entries: Entry[]): Entry[] {
  const [oldest, ...later] = entries.filter(({ place }) => repeatAt(place));
  if (!oldest || later.length < REPEATS_KEPT) return entries;
  const first = entries.find(({ place }) => !repeatAt(place) && samePlace(place, oldest.place));
  const covered = groupBy([...(first?.covered ?? []), ...oldest.covered], ({ id }) => id).map((same) =>
    same.reduce(summed),
  );
  const folded = {
    ...(first ? summed(oldest, first) : oldest),
    covered,
    place: foldedPlace(oldest.place, first?.place),
  };
  return entries.flatMap((entry) =>
    entry === (first ?? oldest) ? [folded] : entry === oldest ? [] : [entry],
  );
}

export function withEntries(history: History, kind: string, entries: Entry[]): History {
  const others = history.places.filter((group) => group.kind !== kind);
  return { ...history, places: entries.length ? [...others, { kind, entries }] : others };
}

export const hasCovered = (history: History, kind: string, id: string): boolean =>
  entriesOf(history, kind).some(({ covered }) => covered.some((thing) => thing.id === id));

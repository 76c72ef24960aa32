import type { Cell, Ground } from "../../../map/ground/cells.js";
import type { Room } from "../../../map/room/measure.js";
import { partOf } from "../../history/history.js";
import { groupBy, present, unique } from "../../lists.js";
import type { Setup } from "../../parts/kind.js";
import { groundAt } from "../../scene/ground.js";
import type { Snapshot } from "../../scene/snapshot.js";
import type { Entry, History, Part } from "../../storage/history.js";
import type { Scope } from "../../storage/scope.js";

// How far a search that goes turn by turn has come. It is read from the histories, so it outlasts its cards.

/** One searcher's part of one turn. */
interface Turn {
  key: string;
  entry: Entry;
  part: Part;
}

export interface Progress {
  search: number;
  /** By the key of each who has had a part in it. */
  done: Map<string, Ground>;
  /** The ids of the objects that it has rolled for. */
  rolledFor: string[];
}

const historiesIn = ({ characters, otherHistories }: Snapshot): Map<string, History> =>
  new Map([
    ...otherHistories,
    ...characters.flatMap(({ key, history: { value } }): [string, History][] =>
      value ? [[key, value]] : [],
    ),
  ]);

/** Those of every searcher of the scene, by the kind of check. */
export function turnsIn(snapshot: Snapshot): (Turn & { kind: string })[] {
  return [...historiesIn(snapshot)].flatMap(([key, { places }]) =>
    places.flatMap(({ kind, entries }) =>
      entries.flatMap((entry) => present(partOf(entry.place)).map((part) => ({ key, kind, entry, part }))),
    ),
  );
}

export const extentOf = ({ sides = [], within, thorough }: Scope = {}): string =>
  present<string | number>(...sides.toSorted(), within, thorough && "thorough").join();

export const lastSearchIn = (turns: Turn[]): number =>
  turns.reduce((last, { part }) => Math.max(last, part.search, ...(part.ends ?? [])), 0);

/** The latest search of this kind and extent that was begun in a room, and has not been ended. */
export function progressIn(
  { snapshot, spec }: Setup,
  turns: ReturnType<typeof turnsIn>,
  kind: string,
  room: Room,
  level?: string,
): Progress | undefined {
  const ended = new Set(turns.flatMap(({ part }) => part.ends ?? []));
  const extent = extentOf(spec.scope);
  const open = turns.filter(
    (turn) => turn.kind === kind && !ended.has(turn.part.search) && turn.part.extent === extent,
  );
  for (const same of groupBy(open, ({ part }) => part.search).sort(
    ([a], [b]) => b.part.search - a.part.search,
  )) {
    const cellsOf = (some: Turn[]): Cell[] =>
      some.flatMap(({ entry }) => [...groundAt(snapshot, entry.place, level)]);
    const cells = cellsOf(same);
    // The cells that a wall runs through are in the rooms on both sides.
    if (cells.filter((cell) => room.ground.has(cell)).length * 2 <= cells.length) continue;
    return {
      search: same[0].part.search,
      done: new Map(groupBy(same, ({ key }) => key).map((own) => [own[0].key, new Set(cellsOf(own))])),
      rolledFor: unique(same.flatMap(({ entry }) => entry.covered.map(({ id }) => id))),
    };
  }
  return undefined;
}

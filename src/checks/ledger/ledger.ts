import * as v from "valibot";
import { kinds, type Kind } from "../order.js";
import { FORMAT, format, readStored, type Stored } from "../stored.js";

/** For one character on one scene. A place counts once for each kind of check made there. */
export const MAX_PLACES = 1000;

/** A door's or a region behavior's id, or a spot: x, y and, from v14, the level. */
export const whereSchema = v.union([
  v.string(),
  v.strictTuple([v.number(), v.number()]),
  v.strictTuple([v.number(), v.number(), v.string()]),
]);

/** World time in seconds, and the real date in minutes since 1970. */
export const whenSchema = v.tuple([v.number(), v.number()]);

export type Where = v.InferOutput<typeof whereSchema>;
export type When = v.InferOutput<typeof whenSchema>;

export interface Place {
  kind: Kind;
  where: Where;
  tries: number;
  last: When;
  /** Named counts (see tallies.ts). Counts can be taken back in any order, which is what undo needs. */
  tallies: Record<string, number>;
}

/** A row per place keeps a well-explored scene small. A kind is stored as its initial. */
const placeSchema = v.pipe(
  v.tuple([
    v.picklist(kinds.map((kind) => kind.charAt(0))),
    whereSchema,
    v.number(),
    v.number(),
    v.number(),
    v.optional(v.record(v.string(), v.number())),
  ]),
  v.transform(([initial, where, tries, time, date, tallies = {}]): Place => {
    const kind = kinds.find((candidate) => candidate.startsWith(initial)) ?? "listen";
    return { kind, where, tries, last: [time, date], tallies };
  }),
);

const ledgerSchema = v.object({
  v: format,
  scene: v.string(),
  name: v.string(),
  /** How often the GM has reset it. A check from before a reset has nothing left to take back. */
  resets: v.number(),
  places: v.array(placeSchema),
  /** The latest listens under a strain rule. Those with no rest between them share a `run`. */
  listens: v.array(v.object({ check: v.string(), run: v.number(), ended: v.number() })),
  /** Jobs that have been applied here, but whose cards may not know it yet. */
  jobs: v.array(v.string()),
});

/** What one character has tried on one scene. */
export type Ledger = v.InferOutput<typeof ledgerSchema>;

export const emptyLedger = (scene: string, name: string, resets = 0): Ledger => ({
  v: FORMAT,
  scene,
  name,
  resets,
  places: [],
  listens: [],
  jobs: [],
});

/** A duplicated scene carries a copy of the original's flags. Those are not its own history. */
export function readLedger(raw: unknown, scene: string): Stored<Ledger> {
  const stored = readStored(ledgerSchema, raw);
  return stored.value && stored.value.scene !== scene ? {} : stored;
}

export function storedLedger(ledger: Ledger): object {
  const places = ledger.places.map(({ kind, where, tries, last, tallies }) => [
    kind.charAt(0),
    where,
    tries,
    ...last,
    ...(Object.keys(tallies).length ? [tallies] : []),
  ]);
  return { ...ledger, places };
}

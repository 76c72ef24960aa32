import { kinds, type Kind } from "../order.js";
import { format, FORMAT, maybe, names, readStored, text, type Stored } from "../stored.js";

/** For one character on one scene. A place counts once for each kind of check made there. */
export const MAX_PLACES = 1000;

/** A door's or a region behavior's id, or a spot. */
export type Where = string | [x: number, y: number] | [x: number, y: number, level: string];

const spotSchema = is
  .tuple([is.number(), is.number(), text] as const)
  .map(([x, y, level]): Where => (level ? [x, y, level] : [x, y]));

export const whereSchema: is.Cast<Where> = (raw) => (typeof raw === "string" ? raw : spotSchema(raw));

/** World time in seconds, and the real date in minutes since 1970. */
export const whenSchema = is.tuple([is.number(), is.number()] as const);

export type When = is.Infer<typeof whenSchema>;

export interface Place {
  kind: Kind;
  where: Where;
  tries: number;
  last: When;
  /** Named counts (see tallies.ts). Counts can be taken back in any order, which is what undo needs. */
  tallies: Record<string, number>;
}

/** A row per place keeps a well-explored scene small. A kind is stored as its initial. */
const placeSchema = is
  .tuple([
    is.string(),
    whereSchema,
    is.number(),
    is.number(),
    is.number(),
    maybe(is.record(is.number())),
  ] as const)
  .map(([initial, where, tries, time, date, tallies = {}]): Place => {
    const kind = kinds.find((candidate) => candidate.charAt(0) === initial) ?? is.fail();
    return { kind, where, tries, last: [time, date], tallies };
  });

const ledgerSchema = is.object({
  v: format,
  scene: is.string(),
  name: is.string(),
  /** How often the GM has reset it. A check from before a reset has nothing left to take back. */
  resets: is.number(),
  places: is.array(placeSchema),
  /** The latest listens under a strain rule. Those with no rest between them share a `run`. */
  listens: is.array(is.object({ check: is.string(), run: is.number(), ended: is.number() })),
  /** Jobs that have been applied here, but whose cards may not know it yet. */
  jobs: names,
});

/** What one character has tried on one scene. */
export type Ledger = is.Infer<typeof ledgerSchema>;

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

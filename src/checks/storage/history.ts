import * as v from "valibot";
import { sides } from "../../map/door.js";
import { questions } from "../../rules/rule-set.js";
import { valueAt } from "../../rules/values.js";
import { amount, type Format, readStored, stamped, type Stored, text, texts, whole } from "./format.js";
import { positionSchema } from "./position.js";
import { historyFromV1 } from "./upgrades/history-v1.js";
import { historyFromV2 } from "./upgrades/history-v2.js";

const count = v.optional(v.number(), 0);

/** Each search of the same place has an entry of its own, with its own time, and this tells them apart. */
const repeat = amount;

/** Ground that is one part of a search that goes turn by turn. */
const partSchema = v.object({
  /** The same for all its turns and searchers, and for no other search of the scene. */
  search: v.number(),
  /** Only a search of the same sides, distance and thoroughness takes it up again. */
  extent: v.string(),
  /** The searches that this turn has brought to an end. */
  ends: v.optional(v.array(v.number())),
});

const placeSchema = v.variant("type", [
  /** A try at an unknown side counts for both. */
  v.object({ type: v.literal("door"), id: v.string(), side: v.picklist([...sides, "unknown"]) }),
  v.object({ type: v.literal("position"), ...positionSchema.entries }),
  v.object({ type: v.literal("region"), id: v.string() }),
  v.object({ type: v.literal("object"), id: v.string(), repeat }),
  v.object({
    type: v.literal("ground"),
    cells: v.string(),
    level: text,
    repeat,
    room: text,
    part: v.optional(partSchema),
  }),
  /** Ground of which only the searcher's position is known. It is taken to be what is in reach of that. */
  v.object({ type: v.literal("unknownGround"), ...positionSchema.entries }),
]);

/** Counts, unlike a list, stay small and can be taken back in any order. The rest of the tries are failures. */
const tally = {
  tries: v.optional(v.number(), 1),
  successes: count,
  /** Tries whose outcome was not kept. */
  unknown: count,
};

/** World time in seconds, and the real date in minutes since 1970. */
const when = { time: v.number(), date: v.number() };

/** A lockout is known by how many lifts came before it, and how far from the door it began. */
const lockoutId = { lifts: v.number(), feet: v.number() };

const lockoutSchema = v.object({
  ...lockoutId,
  failures: v.number(),
  /** The ids of the cards on which the GM said that conditions had improved. */
  liftedBy: texts,
});

const entrySchema = v.object({
  place: placeSchema,
  ...tally,
  ...when,
  /** The hidden things that searches had within reach. */
  covered: v.optional(v.array(v.object({ id: v.string(), ...tally })), () => []),
  /** The questions that listens have answered. */
  learned: v.optional(v.array(v.object({ id: v.picklist(questions), ...tally })), () => []),
  /** How often conditions have improved. */
  lifts: count,
  lockouts: v.optional(v.array(lockoutSchema), () => []),
});

/** A listen under a strain rule. Those with no rest between them share a `run`. */
const listenSchema = v.object({ check: v.string(), run: v.number(), ended: v.number() });

const historySchema = v.object({
  scene: v.string(),
  name: v.string(),
  /** How often the GM has reset it. A check from before a reset has nothing left to take back. */
  resets: v.number(),
  /** How often it has been written, which shows when one GM's write has replaced another's. */
  revision: v.number(),
  places: v.array(v.object({ kind: v.string(), entries: v.array(entrySchema) })),
  listens: v.array(listenSchema),
  /** Where they took their helmet off, and for which check, if they have not moved away since. At most one. */
  bareheaded: v.optional(v.array(v.object({ check: v.string(), ...positionSchema.entries })), () => []),
  /** The latest writes that have been applied here, and any whose cards may not know it yet. */
  applied: texts,
});

const resultSchema = v.picklist(["success", "failure", "unknown"]);

/** What came of one attempt. */
const outcomeSchema = v.object({
  result: resultSchema,
  covered: v.array(v.object({ id: v.string(), result: resultSchema })),
  learned: v.optional(v.picklist(questions)),
  lockout: v.optional(v.object(lockoutId)),
});

/** What one attempt adds to a history, with all that is needed to take it out again. */
export const recordSchema = v.object({
  key: v.string(),
  name: v.string(),
  resets: v.number(),
  kind: v.string(),
  place: placeSchema,
  /** The place's tries, with this one. */
  tries: v.number(),
  ...when,
  previous: v.optional(v.object(when)),
  /** The run of strain that it belongs to, if the rules have strain. */
  run: amount,
  /** The helmet was taken off or put on for it, at this position. */
  helmet: v.optional(v.object({ on: v.boolean(), ...positionSchema.entries })),
  outcome: outcomeSchema,
});

export const changeSchema = v.object({
  op: v.picklist(["add", "remove", "amend", "lift"]),
  record: recordSchema,
  /** For "amend": what the outcome used to be. */
  former: v.optional(outcomeSchema),
});

export const lockoutIdSchema = v.object(lockoutId);

/** What one character has tried on one scene. */
export type History = v.InferOutput<typeof historySchema>;
export type Place = v.InferOutput<typeof placeSchema>;
export type Part = v.InferOutput<typeof partSchema>;
export type Entry = v.InferOutput<typeof entrySchema>;
export type Tally = Pick<Entry, keyof typeof tally>;
export type Lockout = v.InferOutput<typeof lockoutSchema>;
export type LockoutId = v.InferOutput<typeof lockoutIdSchema>;
export type Listen = v.InferOutput<typeof listenSchema>;
export type Outcome = v.InferOutput<typeof outcomeSchema>;
export type AttemptRecord = v.InferOutput<typeof recordSchema>;
export type Change = v.InferOutput<typeof changeSchema>;

const historyFormat: Format<History> = {
  upgrades: [historyFromV1, historyFromV2],
  read: whole(historySchema),
};

/** A duplicated scene carries a copy of the original's flags. Those are not its own history. */
export function readHistory(raw: unknown, scene: string): Stored<History> {
  const stored = readStored(historyFormat, raw);
  return stored.value && stored.value.scene !== scene ? {} : stored;
}

/** Every version keeps these alike, and reading them alone is much quicker. */
export function readListens(raw: unknown, scene: string): Listen[] {
  const listens = valueAt(raw, "listens");
  return valueAt(raw, "scene") === scene && v.is(historySchema.entries.listens, listens) ? listens : [];
}

const defaults: Record<string, unknown> = v.getDefaults(entrySchema);

/** Most entries are one failed try, so what reading would fill in is left out. */
function withoutDefaults(values: object): Record<string, unknown> {
  const kept = Object.entries(values).filter(([name, value]) =>
    Array.isArray(value) ? value.length > 0 : value !== defaults[name],
  );
  return Object.fromEntries(kept);
}

export function storedHistory(history: History): Record<string, unknown> {
  const places = history.places.map(({ kind, entries }) => ({
    kind,
    entries: entries.map(({ covered, learned, ...entry }) =>
      withoutDefaults({
        ...entry,
        covered: covered.map(withoutDefaults),
        learned: learned.map(withoutDefaults),
      }),
    ),
  }));
  return stamped(historyFormat, { ...history, places });
}

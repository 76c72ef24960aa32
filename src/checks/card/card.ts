import * as v from "valibot";
import { compassPoints } from "../../map/geometry.js";
import { ruleSetIds } from "../../rules/catalogue.js";
import { targets } from "../../rules/character.js";
import type { Result } from "../../rules/engine.js";
import { clarities, questions } from "../../rules/rule-set.js";
import { comparisons } from "../../rules/test.js";
import { changeSchema, entrySchema } from "../ledger/changes.js";
import { soundKinds } from "../listen/sounds.js";
import { inputsSchema, orderSchema } from "../order.js";
import { featureTypes } from "../snapshot.js";
import { format } from "../stored.js";

const text = v.optional(v.string());
const flag = v.optional(v.boolean());
const count = v.optional(v.number());
const numbers = v.array(v.number());
const names = v.array(v.string());
const terms = v.array(v.object({ label: v.string(), value: v.number() }));
const direction = v.picklist(compassPoints);

const resultSchema: v.GenericSchema<unknown, Result> = v.object({
  success: v.boolean(),
  margin: count,
  critical: flag,
  dice: numbers,
  roll: v.number(),
  comparison: v.picklist(comparisons),
  target: v.number(),
  terms,
  percent: count,
  opponent: v.optional(v.object({ roll: v.number(), skill: v.number() })),
  hopeless: text,
});

/** One roll, read against one thing. */
const readingSchema = v.object({
  result: resultSchema,
  /** For a search: the kind of thing, and which of the card's finds it is unless the wall is blank. */
  target: v.optional(v.picklist(targets)),
  find: text,
  direction: v.optional(direction),
  /** The name of a sneaking creature that this reading is a contest with. */
  sneak: text,
  /** A secret limit that cancels the roll. */
  voided: v.optional(v.picklist(["lockout", "searched"])),
  overruled: flag,
});

const rowSchema = v.object({
  member: v.string(),
  actorUuid: v.string(),
  name: v.string(),
  /** With a bar there is no roll, reading or entry. */
  bar: text,
  rolls: numbers,
  readings: v.array(readingSchema),
  /** Paths of the values that had to be assumed. */
  assumed: names,
  entry: v.optional(entrySchema),
  strain: v.optional(v.object({ used: v.number(), limit: v.number() })),
  discovery: v.optional(v.object({ path: v.string(), value: v.number(), rolls: numbers })),
  /** Index of the site that the row listens at. */
  site: count,
  question: v.optional(v.picklist(questions)),
  answer: text,
  learned: v.optional(v.array(v.picklist(questions))),
  /** The entry's tallies for either outcome, so that overruling can swap them. */
  outcomes: v.optional(v.object({ success: names, failure: names })),
  /** What a later contest needs to read the same roll again. */
  basis: v.optional(
    v.object({ character: v.record(v.string(), v.unknown()), situation: inputsSchema, modifiers: terms }),
  ),
  told: flag,
});

const nearbySchema = v.object({
  id: v.string(),
  name: v.string(),
  /** As sound travels, in the card's unit. */
  distance: v.number(),
  direction,
  kind: v.picklist(soundKinds),
  size: text,
  sound: text,
  silent: text,
  stealth: count,
});

/** A door's far side, or an open spot: what can be heard there, and what listeners would be told. */
const siteSchema = v.object({
  /** Absent for an open spot. */
  door: v.optional(v.object({ name: text, direction })),
  clarity: v.optional(v.picklist(clarities)),
  nearby: v.array(nearbySchema),
  prepared: v.optional(v.object({ text, illusory: flag, replaces: flag })),
  /** Picks the phrases. */
  variant: v.number(),
  hint: v.string(),
});

/** Something hidden that was in a searcher's reach. */
const findSchema = v.object({
  id: v.string(),
  type: v.picklist(featureTypes),
  name: text,
  target: v.picklist(targets),
  hidden: v.boolean(),
  revealed: flag,
});

/** One write to the world. Each is safe to repeat. */
const stepSchema = v.variant("type", [
  v.object({ type: v.literal("counters"), changes: v.array(changeSchema) }),
  v.object({ type: v.picklist(["discoveries", "undiscoveries", "clock", "unclock", "requests", "untell"]) }),
  v.object({ type: v.literal("reveal"), find: v.string(), shown: v.boolean() }),
  /** With no actor, the whole table is told. */
  v.object({ type: v.literal("tell"), tellings: v.array(v.object({ actorUuid: text, lines: names })) }),
]);

/**
 * Flags merge, and only arrays are replaced whole. So whatever can change after the card is written is either
 * inside an array or always present.
 */
export const cardSchema = v.object({
  v: format,
  rules: v.picklist(ruleSetIds),
  order: orderSchema,
  sceneName: v.string(),
  unit: v.string(),
  scaleAssumed: v.boolean(),
  faults: v.array(v.object({ name: v.string(), fault: v.string() })),
  rows: v.array(rowSchema),
  sites: v.array(siteSchema),
  finds: v.array(findSchema),
  /** `seconds` is how long the check took; the clock is moved by as much only if it `runs`. */
  clock: v.object({ from: v.number(), seconds: v.number(), runs: v.boolean() }),
  improved: v.boolean(),
  undone: v.boolean(),
  /** The writes still owed to the world. `failed` says that the first of them was tried in vain. */
  job: v.object({ serial: v.number(), steps: v.array(stepSchema), failed: v.boolean() }),
});

export type Card = v.InferOutput<typeof cardSchema>;
export type Row = v.InferOutput<typeof rowSchema>;
export type Reading = v.InferOutput<typeof readingSchema>;
export type Site = v.InferOutput<typeof siteSchema>;
export type Nearby = v.InferOutput<typeof nearbySchema>;
export type Find = v.InferOutput<typeof findSchema>;
export type Step = v.InferOutput<typeof stepSchema>;

export const succeeded = ({ result, voided, overruled = false }: Reading): boolean =>
  (result.success && !voided) !== overruled;

/** A search roll that had nothing in reach to be read against. */
export const isBlankWall = ({ target, find }: Reading): boolean => target !== undefined && find === undefined;

/** Whether a listen or a notice check came off. Its own reading is the first. */
export const perceived = ({ readings: [own] }: Row): boolean => own !== undefined && succeeded(own);

export const findersOf = (card: Card, find: string): Row[] =>
  card.rows.filter(({ readings }) => readings.some((reading) => reading.find === find && succeeded(reading)));

import { compassPoints } from "../../map/geometry.js";
import { ruleSetIds } from "../../rules/catalogue.js";
import { targets } from "../../rules/character.js";
import type { Result } from "../../rules/engine.js";
import { comparisons } from "../../rules/roll-spec.js";
import { clarities, questions } from "../../rules/rule-set.js";
import { changeSchema, entrySchema } from "../ledger/changes.js";
import { peoples } from "../listen/peoples.js";
import { soundKinds } from "../listen/sounds.js";
import { inputsSchema, orderSchema } from "../order.js";
import { featureTypes } from "../snapshot.js";
import { flag, format, maybe, names, text } from "../stored.js";

const count = maybe(is.number());
const numbers = is.array(is.number());
const terms = is.array(is.object({ label: is.string(), value: is.number() }));
const direction = is.enums(compassPoints);

const resultSchema: is.Cast<Result> = is.object({
  success: is.boolean(),
  margin: count,
  critical: flag,
  dice: numbers,
  roll: is.number(),
  comparison: is.enums(comparisons),
  target: is.number(),
  terms,
  percent: count,
  opponent: maybe(is.object({ roll: is.number(), skill: is.number() })),
  hopeless: text,
});

/** One roll, read against one thing. */
const readingSchema = is.object({
  result: resultSchema,
  /** For a search: the kind of thing, and which of the card's finds it is unless the wall is blank. */
  target: maybe(is.enums(targets)),
  find: text,
  direction: maybe(direction),
  /** The name of a sneaking creature that this reading is a contest with. */
  sneak: text,
  /** A secret limit that cancels the roll. */
  voided: maybe(is.enums(["lockout", "searched"] as const)),
  overruled: flag,
});

const rowSchema = is.object({
  member: is.string(),
  actorUuid: is.string(),
  name: is.string(),
  /** With a bar there is no roll, reading or entry. */
  bar: text,
  rolls: numbers,
  readings: is.array(readingSchema),
  /** How far from the door, if out of reach of it. */
  away: count,
  /** Paths of the values that had to be assumed. */
  assumed: names,
  entry: maybe(entrySchema),
  strain: maybe(is.object({ used: is.number(), limit: is.number() })),
  discovery: maybe(is.object({ path: is.string(), value: is.number(), rolls: numbers })),
  /** Index of the site that the row listens at. */
  site: count,
  question: maybe(is.enums(questions)),
  answer: text,
  learned: maybe(is.array(is.enums(questions))),
  /** The entry's tallies for either outcome, so that overruling can swap them. */
  outcomes: maybe(is.object({ success: names, failure: names })),
  /** What a later contest needs to read the same roll again. */
  basis: maybe(is.object({ character: is.record(is.unknown()), situation: inputsSchema, modifiers: terms })),
  told: flag,
});

const nearbySchema = is.object({
  id: is.string(),
  name: is.string(),
  /** As sound travels, in the card's unit. */
  distance: is.number(),
  direction,
  kind: is.enums(soundKinds),
  people: maybe(is.enums(peoples)),
  size: text,
  sound: text,
  silent: text,
  stealth: count,
});

/** A door's far side, or an open spot: what can be heard there, and what listeners would be told. */
const siteSchema = is.object({
  /** Absent for an open spot. */
  door: maybe(is.object({ name: text, direction })),
  clarity: maybe(is.enums(clarities)),
  nearby: is.array(nearbySchema),
  prepared: maybe(is.object({ text, illusory: flag, replaces: flag })),
  /** Picks the phrases. */
  variant: is.number(),
  hint: is.string(),
});

/** Something hidden that was in a searcher's reach. */
const findSchema = is.object({
  id: is.string(),
  type: is.enums(featureTypes),
  name: text,
  target: is.enums(targets),
  hidden: is.boolean(),
  revealed: flag,
});

/** With no actor, the whole table is told. */
const tellingSchema = is.object({ actorUuid: text, lines: names });

/** One write to the world. Each is safe to repeat. */
const stepSchema = is
  .object({ type: is.enums(["counters"] as const), changes: is.array(changeSchema) })
  .or(
    is.object({
      type: is.enums(["discoveries", "undiscoveries", "clock", "unclock", "requests", "untell"] as const),
    }),
  )
  .or(is.object({ type: is.enums(["reveal"] as const), find: is.string(), shown: is.boolean() }))
  .or(is.object({ type: is.enums(["tell"] as const), tellings: is.array(tellingSchema) }));

/**
 * Flags merge, and only arrays are replaced whole. So whatever can change after the card is written is either
 * inside an array or always present.
 */
export const cardSchema = is.object({
  v: format,
  rules: is.enums(ruleSetIds),
  order: orderSchema,
  sceneName: is.string(),
  unit: is.string(),
  scaleAssumed: is.boolean(),
  faults: is.array(is.object({ name: is.string(), fault: is.string() })),
  rows: is.array(rowSchema),
  sites: is.array(siteSchema),
  finds: is.array(findSchema),
  /** `seconds` is how long the check took; the clock is moved by as much only if it `runs`. */
  clock: is.object({ from: is.number(), seconds: is.number(), runs: is.boolean() }),
  improved: is.boolean(),
  undone: is.boolean(),
  /** The writes still owed to the world. `failed` says that the first of them was tried in vain. */
  job: is.object({ serial: is.number(), steps: is.array(stepSchema), failed: is.boolean() }),
});

export type Card = is.Infer<typeof cardSchema>;
export type Row = is.Infer<typeof rowSchema>;
export type Reading = is.Infer<typeof readingSchema>;
export type Site = is.Infer<typeof siteSchema>;
export type Nearby = is.Infer<typeof nearbySchema>;
export type Find = is.Infer<typeof findSchema>;
export type Step = is.Infer<typeof stepSchema>;

export const succeeded = ({ result, voided, overruled = false }: Reading): boolean =>
  (result.success && !voided) !== overruled;

/** A search roll that had nothing in reach to be read against. */
export const isBlankWall = ({ target, find }: Reading): boolean => target !== undefined && find === undefined;

/** Whether a listen or a notice check came off. Its own reading is the first. */
export const perceived = ({ readings: [own] }: Row): boolean => own !== undefined && succeeded(own);

export const findersOf = (card: Card, find: string): Row[] =>
  card.rows.filter(({ readings }) => readings.some((reading) => reading.find === find && succeeded(reading)));

import * as v from "valibot";
import { compassPoints } from "../../map/geometry.js";
import { ruleSetIds } from "../../rules/catalogue.js";
import { difficulties, targets } from "../../rules/character.js";
import type { Result } from "../../rules/engine.js";
import { comparisons } from "../../rules/roll-spec.js";
import { questions } from "../../rules/rule-set.js";
import { isRecord } from "../../rules/values.js";
import { placeableTypes } from "../snapshot.js";
import { unseenReasons } from "../unseen.js";
import { cardFromV1 } from "./card-v1.js";
import { amount, faultSchema, flag, stamped, text, texts, whole, type Format } from "./format.js";
import { changeSchema, lockoutIdSchema, recordSchema } from "./history.js";
import { phraseSchema } from "./phrase.js";
import { postSchema } from "./post.js";
import { inputsSchema, specSchema, spotSchema } from "./spec.js";
import { messageSchema } from "./told.js";

const numbers = v.array(v.number());
const terms = v.array(v.object({ label: v.string(), value: v.number() }));
const direction = v.picklist(compassPoints);
const question = v.picklist(questions);

const resultSchema: v.GenericSchema<Result> = v.object({
  success: v.boolean(),
  margin: amount,
  critical: flag,
  dice: numbers,
  roll: v.number(),
  comparison: v.picklist(comparisons),
  target: v.number(),
  terms,
  percent: amount,
  opponent: v.optional(v.object({ roll: v.number(), skill: v.number() })),
  hopeless: text,
});

/** One roll, read against one thing. */
const outcomeSchema = v.object({
  result: resultSchema,
  /** For a search: the kind of thing, and which of the check's finds it is unless the wall is blank. */
  target: v.optional(v.picklist(targets)),
  find: text,
  direction: v.optional(direction),
  /** The thing's own, in place of the check's. */
  difficulty: v.optional(v.picklist(difficulties)),
  /** The name of a sneaking creature that this is a contest with. */
  sneak: text,
  /** A secret limit that cancels the roll. */
  voided: v.optional(v.picklist(["lockout", "searched"])),
  overruled: flag,
});

const rowSchema = v.object({
  character: v.string(),
  actorUuid: v.string(),
  name: v.string(),
  /** A translation key. With one there is no roll, outcome or record. */
  blockedReason: text,
  rolls: numbers,
  outcomes: v.array(outcomeSchema),
  /** How far from the door, if out of reach of it. */
  away: amount,
  /** How far the token had gone from where its player asked. */
  moved: amount,
  /** Which try at this place it is, where that is not what the record says. */
  attempt: amount,
  /** Paths of the values that had to be assumed. */
  assumed: texts,
  record: v.optional(recordSchema),
  strain: v.optional(v.object({ used: v.number(), limit: v.number() })),
  firstTimeRoll: v.optional(v.object({ path: v.string(), value: v.number(), rolls: numbers })),
  /** Index of the post that the row listens at. */
  post: amount,
  question: v.optional(question),
  answer: v.optional(phraseSchema),
  learned: v.optional(v.array(question)),
  /** The lockout that a failure starts or adds to. */
  lockout: v.optional(lockoutIdSchema),
  /** What a later contest needs to read the same roll again. */
  basis: v.optional(
    v.object({ character: v.record(v.string(), v.unknown()), situation: inputsSchema, modifiers: terms }),
  ),
  /** False once what they were told is out of date. */
  told: flag,
});

/** Something hidden that was in a searcher's reach. */
const findSchema = v.object({
  id: v.string(),
  type: v.picklist(placeableTypes),
  name: text,
  target: v.picklist(targets),
  /** It is a hiding place. */
  cache: flag,
  note: text,
  words: text,
  spot: v.optional(spotSchema),
  leaves: v.optional(texts),
  /** Players cannot see it on the map. */
  hidden: v.boolean(),
  /** What kept a token or tile from their sight, which an undo restores. With none given, it was hidden. */
  unseen: v.optional(v.array(v.picklist(unseenReasons))),
  /** It is a trap on a door. Revealing it never shows a hidden door. */
  onDoor: flag,
  /** Its finders have been told of it, if nobody else has. */
  whispered: flag,
  revealed: flag,
  /** Version 1 revealed a hidden door along with its trap. */
  showedDoor: flag,
});

const checkSchema = v.object({
  spec: specSchema,
  seconds: v.number(),
  rows: v.array(rowSchema),
  posts: v.array(postSchema),
  finds: v.array(findSchema),
  improved: flag,
  /** The ids of the tokens that the GM has marked as alerted from the card. */
  alerted: v.optional(texts),
});

const namedFaultSchema = v.object({ ...faultSchema.entries, name: v.string(), uuid: text });

export const audiences = ["each", "party"] as const;

export type Audience = (typeof audiences)[number];

/** One write to the world. Each is safe to repeat. */
const stepSchema = v.variant("type", [
  v.object({ type: v.literal("history"), changes: v.array(changeSchema) }),
  v.object({ type: v.literal("reveal"), find: findSchema, shown: v.boolean() }),
  v.object({ type: v.literal("alert"), tokens: texts, alerted: v.boolean() }),
  v.object({
    type: v.literal("tell"),
    messages: v.array(messageSchema),
    kept: v.optional(v.array(messageSchema)),
  }),
  v.object({ type: v.literal("keepHints"), places: texts }),
  v.object({
    type: v.picklist(["keepRolls", "forgetRolls", "advanceClock", "rewindClock", "requests", "untell"]),
  }),
]);

/**
 * Flags merge, and only arrays are replaced whole. So whatever can change after the card is written is either
 * inside an array or always present.
 */
const cardSchema = v.object({
  rules: v.picklist(ruleSetIds),
  searchRules: v.optional(v.picklist(ruleSetIds)),
  scene: v.string(),
  sceneName: v.string(),
  unit: v.string(),
  scaleAssumed: v.boolean(),
  faults: v.array(namedFaultSchema),
  /** All that was done at once. */
  checks: v.array(checkSchema),
  /** It all took so many `seconds`. If the clock `runs`, it is moved on by as much `from` a time, or by an undo back to it. */
  clock: v.object({ from: v.number(), seconds: v.number(), runs: v.boolean() }),
  undone: v.boolean(),
  /** No GM called for it: a region or a passing elf did, or a request that was answered unasked. */
  unasked: flag,
  /** Whom the results were last sent to. */
  audience: v.optional(v.picklist(audiences)),
  /** The writes still owed to the world. The GM that they are `by` is making them, unless they have `failed`. */
  job: v.object({ serial: v.number(), steps: v.array(stepSchema), failed: v.boolean(), by: text }),
});

export type Card = v.InferOutput<typeof cardSchema>;
export type RolledCheck = v.InferOutput<typeof checkSchema>;
export type Row = v.InferOutput<typeof rowSchema>;
export type RollOutcome = v.InferOutput<typeof outcomeSchema>;
export type Find = v.InferOutput<typeof findSchema>;
export type NamedFault = v.InferOutput<typeof namedFaultSchema>;
export type Step = v.InferOutput<typeof stepSchema>;

export const cardFormat: Format<Card> = { upgrades: [cardFromV1], read: whole(cardSchema) };

/** Written over a card of version 1, it clears the fields that have moved. */
export const storedCard = (card: Card, old?: unknown): Record<string, unknown> => ({
  ...(isRecord(old) && Object.fromEntries(Object.keys(old).map((name) => [name, null]))),
  ...stamped(cardFormat, card),
});

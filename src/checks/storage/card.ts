import * as v from "valibot";
import { compassPoints } from "../../map/geometry.js";
import { ruleSetIds } from "../../rules/catalogue.js";
import { difficulties, targets } from "../../rules/character.js";
import type { Result } from "../../rules/engine.js";
import { comparisons } from "../../rules/roll-spec.js";
import { amount, faultSchema, flag, text, texts } from "./format.js";
import { changeSchema, recordSchema } from "./history.js";
import { phraseSchema } from "./phrase.js";
import { positionSchema } from "./position.js";
import { mentionSchema, secretChangeSchema } from "./secrets.js";
import { specSchema } from "./spec.js";
import { findSchema, messageSchema } from "./told.js";

const numbers = v.array(v.number());
export const termsSchema = v.array(v.object({ label: v.string(), value: v.number() }));
const direction = v.picklist(compassPoints);

const resultSchema: v.GenericSchema<Result> = v.object({
  success: v.boolean(),
  margin: amount,
  critical: flag,
  dice: numbers,
  roll: v.number(),
  comparison: v.picklist(comparisons),
  target: v.number(),
  terms: termsSchema,
  percent: amount,
  opponent: v.optional(v.object({ roll: v.number(), skill: v.number() })),
  hopeless: text,
});

/** One roll, read against one thing. */
const outcomeSchema = v.object({
  result: resultSchema,
  /** For a search: what the rules take the thing for. */
  target: v.optional(v.picklist(targets)),
  /** The id of the secret that it was rolled for. Blank wall has none. */
  secret: text,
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
  barredReason: text,
  rolls: numbers,
  outcomes: v.array(outcomeSchema),
  /** How far from the door, if out of reach of it. */
  away: amount,
  /** How far the token had gone from where its player asked. */
  moved: amount,
  /** Where it was made, as their player is told it. */
  where: v.optional(phraseSchema),
  /** How long it took them, where that is not the check's time. */
  seconds: amount,
  /** Which try at this place it is, where that is not what the record says. */
  attempt: amount,
  /** Paths of the values that had to be assumed. */
  assumed: texts,
  record: v.optional(recordSchema),
  firstTimeRoll: v.optional(v.object({ path: v.string(), value: v.number(), rolls: numbers })),
  /** False once what they were told is out of date. */
  told: flag,
  /** Whatever else its kind of check keeps of a roll. */
  detail: v.optional(v.unknown()),
});

const checkSchema = v.object({
  spec: specSchema,
  seconds: v.number(),
  rows: v.array(rowSchema),
  secrets: v.array(mentionSchema),
  /** Whatever else its kind keeps of it. */
  detail: v.unknown(),
});

const namedFaultSchema = v.object({ ...faultSchema.entries, name: v.string(), uuid: text });

export const audiences = ["each", "party"] as const;

export type Audience = (typeof audiences)[number];

const secretChanges = v.array(secretChangeSchema);

/** Puts a token's middle somewhere. With `from`, only if it still stands there. */
export const tokenMoveSchema = v.object({
  token: v.string(),
  from: v.optional(positionSchema),
  to: positionSchema,
});

/** One write to the world. Each is safe to repeat. */
const writeSchema = v.variant("type", [
  v.object({
    type: v.literal("history"),
    changes: v.array(changeSchema),
    secrets: v.optional(secretChanges),
  }),
  v.object({ type: v.literal("secrets"), secrets: secretChanges }),
  v.object({ type: v.literal("move"), moves: v.array(tokenMoveSchema) }),
  v.object({ type: v.literal("alert"), tokens: texts, alerted: v.boolean() }),
  v.object({
    type: v.literal("tell"),
    messages: v.array(messageSchema),
    kept: v.optional(v.array(messageSchema)),
  }),
  /** Deletes what the card has told of these finds, or else all that it has told. */
  v.object({ type: v.literal("untell"), finds: v.optional(v.array(findSchema)) }),
  v.object({ type: v.literal("keepHints"), places: texts }),
  v.object({
    type: v.picklist(["keepRolls", "forgetRolls", "advanceClock", "rewindClock", "requests"]),
  }),
]);

/**
 * Flags merge, and only arrays are replaced whole. So whatever can change after the card is written is either
 * inside an array or always present.
 */
export const cardSchema = v.object({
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
  /** What a round and a turn were at the time. */
  lengths: v.optional(v.object({ roundSeconds: v.number(), turnSeconds: v.number() })),
  undone: v.boolean(),
  /** No GM called for it: a move or a door did, or a request that was answered unasked. */
  unasked: flag,
  /** Whom the results were last sent to. */
  audience: v.optional(v.picklist(audiences)),
  /** What the card alone knew of secrets, from before scenes remembered them. */
  remembered: v.optional(secretChanges),
  /** The writes still owed to the world. The GM that they are `by` is making them, unless they have `failed`. */
  pending: v.object({ serial: v.number(), writes: v.array(writeSchema), failed: v.boolean(), by: text }),
});

export type Card = v.InferOutput<typeof cardSchema>;
export type Row<Detail = unknown> = Omit<v.InferOutput<typeof rowSchema>, "detail"> & { detail?: Detail };
export type RollOutcome = v.InferOutput<typeof outcomeSchema>;
export type NamedFault = v.InferOutput<typeof namedFaultSchema>;
export type TokenMove = v.InferOutput<typeof tokenMoveSchema>;
export type Write = v.InferOutput<typeof writeSchema>;

export interface RolledCheck<Detail = unknown, RowDetail = unknown> extends Omit<
  v.InferOutput<typeof checkSchema>,
  "rows"
> {
  rows: Row<RowDetail>[];
  detail: Detail;
}

import * as v from "valibot";
import { questions } from "../../rules/rule-set.js";
import { amount, flag, text } from "./format.js";
import { positionSchema } from "./position.js";
import { scopeSchema } from "./scope.js";

export const MAX_PARTICIPANTS = 200;

/** Clean values of situation fields, by path. */
export const inputsSchema = v.record(v.string(), v.union([v.number(), v.boolean(), v.string()]));

/** How someone has walked into a trap. */
export const approachSchema = v.object({
  /** How far they had come in that drag. */
  pixels: v.number(),
  /** Where they stand on it. */
  on: positionSchema,
  /** Where they could have stopped short of it, the nearest first. */
  before: v.array(positionSchema),
});

const participantSchema = v.object({
  /** The id of the character on the scene. */
  character: v.string(),
  /** Absent when listening "here". */
  door: text,
  /** Where they stood when they asked, if the check is made there. */
  position: v.optional(positionSchema),
  approach: v.optional(approachSchema),
  /** Overrides the sheet, for a helmet taken off or put on just now. */
  helmet: flag,
  question: v.optional(v.picklist(questions)),
  inputs: v.optional(inputsSchema),
  /** The id of the chat message in which a player asked. */
  request: text,
  /** What they wrote in it. */
  note: text,
});

/** A group check, as the GM, a region or a macro calls for it. */
export const specSchema = v.object({
  kind: v.string(),
  participants: v.array(participantSchema),
  inputs: inputsSchema,
  /** The combination that it was called for in. */
  partOf: text,
  scope: v.optional(scopeSchema),
  /** How long the GM says that it takes. */
  seconds: amount,
  /** For a room: no more than so many, or as many as Enter would take. Without it, the whole room. */
  turns: v.optional(v.union([v.number(), v.literal("usual")])),
  /** It only goes on with a search that has been begun. */
  resumes: flag,
  /** Ignore every limit, visible or secret. */
  waive: flag,
  /** Rest first, and so clear any strain. */
  rest: flag,
  /** Listen all around, though a door is in reach. */
  around: flag,
  /** It takes no time. */
  instant: flag,
  /** The name of whoever has the opposing skill. */
  opponent: text,
  /** What there is to notice or, from an earlier card, the GM's own hint. */
  text,
  /** What there was to hear when the GM wrote that hint, which holds only while this does. */
  heard: text,
  /** The id of the region behavior that called for the check. */
  region: text,
  /** How often the check has been repeated from its card. */
  repeats: amount,
});

export type Inputs = v.InferOutput<typeof inputsSchema>;
export type Approach = v.InferOutput<typeof approachSchema>;
export type Participant = v.InferOutput<typeof participantSchema>;
export type CheckSpec = v.InferOutput<typeof specSchema>;

export const requestsIn = ({ participants }: CheckSpec): string[] =>
  participants.flatMap(({ request }) => request ?? []);

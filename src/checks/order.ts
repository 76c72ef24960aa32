import * as v from "valibot";
import { questions, type Task } from "../rules/rule-set.js";

export const MAX_PARTICIPANTS = 200;

/** What a check is after. A search is for doors or for traps. */
export const kinds = ["listen", "doors", "traps", "notice"] as const;

export type Kind = (typeof kinds)[number];

export const taskOf = (kind: Kind): Task => (kind === "doors" || kind === "traps" ? "search" : kind);

/** Clean values of situation fields, by path. */
export const inputsSchema = v.record(v.string(), v.union([v.number(), v.boolean(), v.string()]));

const participantSchema = v.object({
  member: v.string(),
  /** Absent when listening "here". */
  door: v.optional(v.string()),
  /** Overrides the sheet, for a helmet taken off or put on just now. */
  helmet: v.optional(v.boolean()),
  question: v.optional(v.picklist(questions)),
  inputs: v.optional(inputsSchema),
  /** The id of the chat message in which a player asked. */
  request: v.optional(v.string()),
});

/** A group check, as the GM, a region or a macro orders it. */
export const orderSchema = v.object({
  kind: v.picklist(kinds),
  scene: v.string(),
  participants: v.array(participantSchema),
  inputs: inputsSchema,
  /** Ignore every limit, visible or secret. */
  waive: v.optional(v.boolean()),
  /** Rest first, and so clear any strain. */
  rest: v.optional(v.boolean()),
  /** The name of whoever has the opposing skill. */
  opponent: v.optional(v.string()),
  /** What there is to notice. */
  text: v.optional(v.string()),
  /** The id of the region behavior that called for the check. */
  region: v.optional(v.string()),
  /** How often the check has been repeated from its card. */
  repeats: v.optional(v.number()),
});

export type Inputs = v.InferOutput<typeof inputsSchema>;
export type Participant = v.InferOutput<typeof participantSchema>;
export type Order = v.InferOutput<typeof orderSchema>;

/** The same check once more. It answers no request, and drops any earlier question. */
export function repeated(
  order: Order,
  { rest, question }: Pick<Order, "rest"> & Pick<Participant, "question">,
): Order {
  return {
    ...order,
    rest,
    region: undefined,
    repeats: (order.repeats ?? 0) + 1,
    participants: order.participants.map((participant) => ({ ...participant, question, request: undefined })),
  };
}

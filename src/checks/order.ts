import { questions, type Task } from "../rules/rule-set.js";
import { flag, maybe, text } from "./stored.js";

export const MAX_PARTICIPANTS = 200;

/** What a check is after. A search is for doors or for traps. */
export const kinds = ["listen", "doors", "traps", "notice"] as const;

export type Kind = (typeof kinds)[number];

export const taskOf = (kind: Kind): Task => (kind === "doors" || kind === "traps" ? "search" : kind);

/** Clean values of situation fields, by path. */
export const inputsSchema = is.record(is.number().or(is.boolean()).or(is.string()));

const participantSchema = is.object({
  member: is.string(),
  /** Absent when listening "here". */
  door: text,
  /** Overrides the sheet, for a helmet taken off or put on just now. */
  helmet: flag,
  question: maybe(is.enums(questions)),
  inputs: maybe(inputsSchema),
  /** The id of the chat message in which a player asked. */
  request: text,
});

/** A group check, as the GM, a region or a macro orders it. */
export const orderSchema = is.object({
  kind: is.enums(kinds),
  scene: is.string(),
  participants: is.array(participantSchema),
  inputs: inputsSchema,
  /** Ignore every limit, visible or secret. */
  waive: flag,
  /** Rest first, and so clear any strain. */
  rest: flag,
  /** The name of whoever has the opposing skill. */
  opponent: text,
  /** What there is to notice or, from an earlier card, the GM's own hint. */
  text,
  /** The id of the region behavior that called for the check. */
  region: text,
  /** How often the check has been repeated from its card. */
  repeats: maybe(is.number()),
});

export type Inputs = is.Infer<typeof inputsSchema>;
export type Participant = is.Infer<typeof participantSchema>;
export type Order = is.Infer<typeof orderSchema>;

/** The same check once more. It answers no request, and drops any earlier question. */
export function repeated(
  order: Order,
  { question, ...changes }: Pick<Order, "rest" | "text"> & Pick<Participant, "question">,
): Order {
  return {
    ...order,
    rest: false,
    ...changes,
    region: undefined,
    repeats: (order.repeats ?? 0) + 1,
    participants: order.participants.map((participant) => ({ ...participant, question, request: undefined })),
  };
}

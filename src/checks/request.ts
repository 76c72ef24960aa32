import { questions } from "../rules/rule-set.js";
import { MAX_TEXT } from "./preparation.js";
import { format, maybe } from "./stored.js";

export const requestKinds = ["listen", "doors", "traps"] as const;

const short = is.string().map((text) => (text.length <= MAX_TEXT ? text : is.fail()));

/** A player's request. Its author can rewrite every part of it, so none of it is trusted. */
export const requestSchema = is.object({
  v: format,
  kind: is.enums(requestKinds),
  scene: short,
  member: short,
  name: short,
  door: maybe(short),
  question: maybe(is.enums(questions)),
  note: short,
  /** For show. What proves that a request has been handled is a GM's own message. */
  state: is.enums(["open", "withdrawn", "answered", "declined"] as const),
});

export type Request = is.Infer<typeof requestSchema>;

import * as v from "valibot";
import { questions } from "../rules/rule-set.js";
import { MAX_TEXT } from "./preparation.js";
import { format } from "./stored.js";

export const requestKinds = ["listen", "doors", "traps"] as const;

const id = v.pipe(v.string(), v.maxLength(64));

/** A player's request. Its author can rewrite every part of it, so none of it is trusted. */
export const requestSchema = v.object({
  v: format,
  kind: v.picklist(requestKinds),
  scene: id,
  member: id,
  name: v.pipe(v.string(), v.maxLength(MAX_TEXT)),
  door: v.optional(id),
  question: v.optional(v.picklist(questions)),
  note: v.pipe(v.string(), v.maxLength(MAX_TEXT)),
  /** For show. What proves that a request has been handled is a GM's own message. */
  state: v.picklist(["open", "withdrawn", "answered", "declined"]),
});

export type Request = v.InferOutput<typeof requestSchema>;

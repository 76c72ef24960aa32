import * as v from "valibot";
import { questions } from "../../rules/rule-set.js";
import { flag } from "./format.js";
import { positionSchema } from "./position.js";
import { scopeSchema } from "./scope.js";
import { MAX_TEXT } from "./text.js";

const short = v.pipe(v.string(), v.maxLength(MAX_TEXT));

/** A player's request. Its author can rewrite every part of it, so none of it is trusted. */
export const requestSchema = v.object({
  kind: short,
  scene: short,
  /** The id of the character on that scene. */
  character: short,
  name: short,
  door: v.optional(short),
  question: v.optional(v.picklist(questions)),
  /** Where the character stood. Without it, they are taken to have asked from where they stand now. */
  position: v.optional(positionSchema),
  scope: v.optional(scopeSchema),
  /** False if the character takes their helmet off first. */
  helmet: flag,
  note: short,
  /** For show. What proves that a request has been answered is a GM's own message. */
  state: v.picklist(["open", "withdrawn", "answered", "barred", "undone", "declined"]),
});

export type CheckRequest = v.InferOutput<typeof requestSchema>;

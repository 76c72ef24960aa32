import * as v from "valibot";
import { questions } from "../../rules/rule-set.js";
import { requestChoices } from "../kinds/index.js";
import { MAX_TEXT } from "../text.js";
import { whole, type Format } from "./format.js";
import { scopeSchema } from "./scope.js";
import { spotSchema } from "./spec.js";

const short = v.pipe(v.string(), v.maxLength(MAX_TEXT));

/** A player's request. Its author can rewrite every part of it, so none of it is trusted. */
const requestSchema = v.object({
  kind: v.picklist(requestChoices),
  scene: short,
  /** The id of the character on that scene. */
  member: short,
  name: short,
  door: v.optional(short),
  question: v.optional(v.picklist(questions)),
  /** Absent in a request of release 1.0.0, which is rolled where the token stands. */
  spot: v.optional(spotSchema),
  scope: v.optional(scopeSchema),
  note: short,
  /** For show. What proves that a request has been handled is a GM's own message. */
  state: v.picklist(["open", "withdrawn", "answered", "blocked", "undone", "declined"]),
});

export type CheckRequest = v.InferOutput<typeof requestSchema>;

export const requestFormat: Format<CheckRequest> = { upgrades: [], read: whole(requestSchema) };

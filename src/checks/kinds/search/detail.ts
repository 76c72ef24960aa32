import * as v from "valibot";
import type { Drawing } from "../../parts/card.js";
import type { RolledCheck } from "../../storage/card.js";
import { amount, flag, text, texts } from "../../storage/format.js";
import { searches } from "./sought.js";

const roomSchema = v.object({
  name: text,
  cutAt: amount,
  turnsLeft: v.number(),
  searches: v.array(v.number()),
});

export const searchSchema = v.object({
  rooms: v.optional(v.array(roomSchema), []),
  /** The ids of the secrets that are on the card only because an earlier turn rolled for them. */
  earlier: v.optional(texts, []),
});

export const searcherSchema = v.object({
  /** Their player already knew of something there. */
  knew: flag,
  /** Their room is not finished. */
  goesOn: flag,
});

export type SearchDetail = v.InferOutput<typeof searchSchema>;
export type Searcher = v.InferOutput<typeof searcherSchema>;
export type SearchCheck = RolledCheck<SearchDetail, Searcher>;
export type SearchDrawing = Drawing<SearchDetail, Searcher>;

export const isSearch = (check: RolledCheck): check is SearchCheck => check.spec.kind in searches;

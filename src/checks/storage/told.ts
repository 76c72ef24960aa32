import * as v from "valibot";
import { compassPoints } from "../../map/geometry.js";
import { text, texts, whole, type Format } from "./format.js";
import { phraseSchema } from "./phrase.js";
import { spotSchema } from "./spec.js";

/** Where a find is, for its finder's map. */
const markSchema = v.object({
  scene: v.string(),
  find: v.string(),
  spot: spotSchema,
  direction: v.picklist(compassPoints),
  hidden: v.boolean(),
});

export type FindMark = v.InferOutput<typeof markSchema>;

/** With no users, it is for the whole table. */
export const messageSchema = v.object({
  users: v.optional(texts),
  /** Version 1 sent each character's result to its owners. */
  actorUuid: text,
  lines: v.array(phraseSchema),
  marks: v.optional(v.array(markSchema)),
});

export type PlayerMessage = v.InferOutput<typeof messageSchema>;

/** On what players were told: the id of the card that it came from, and what it says. */
const toldSchema = v.object({ check: v.string(), ...messageSchema.entries });

export type Told = v.InferOutput<typeof toldSchema>;

/** What a message of version 1 says is only in its content. */
const toldFromV1 = v.pipe(
  v.object({ check: v.string() }),
  v.transform(({ check }) => ({ check, lines: [] })),
);

export const toldFormat: Format<Told> = { upgrades: [toldFromV1], read: whole(toldSchema) };

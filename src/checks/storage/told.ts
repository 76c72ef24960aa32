import * as v from "valibot";
import { compassPoints } from "../../map/geometry.js";
import { text, texts, whole, type Format } from "./format.js";
import { phraseSchema } from "./phrase.js";
import { positionSchema } from "./position.js";
import { toldFromV1, toldFromV2 } from "./upgrades/told.js";

/** Where a find is, for its finder's map. */
const markSchema = v.object({
  scene: v.string(),
  find: v.string(),
  position: positionSchema,
  direction: v.picklist(compassPoints),
  hidden: v.boolean(),
});

export type FindMark = v.InferOutput<typeof markSchema>;

/** With no users, it is for the whole table. */
export const messageSchema = v.object({
  users: v.optional(texts),
  /** Or it is for whoever owns this actor. */
  actorUuid: text,
  lines: v.array(phraseSchema),
  marks: v.optional(v.array(markSchema)),
});

export type PlayerMessage = v.InferOutput<typeof messageSchema>;

/** On what players were told: the id of the card that it came from, and what it says. With no lines, that is only in its content. */
const toldSchema = v.object({ check: v.string(), ...messageSchema.entries });

export type Told = v.InferOutput<typeof toldSchema>;

export const toldFormat: Format<Told> = { upgrades: [toldFromV1, toldFromV2], read: whole(toldSchema) };

import * as v from "valibot";
import { compassPoints } from "../../map/geometry.js";
import { flag, type Format, text, texts, whole } from "./format.js";
import { phraseSchema } from "./phrase.js";
import { toldFromV1, toldFromV2 } from "./upgrades/told.js";

/** That a message tells of a secret. Whether it has buttons for that, and which, is for the scene to say. */
export const findSchema = v.object({
  scene: v.string(),
  /** The lasting id of the object. With no `secret`, the find is whichever on it the reader has been told of. */
  object: v.string(),
  secret: text,
  /** The UUID of the finder. */
  who: text,
  /** From the finder. Without one it is only mentioned. */
  direction: v.optional(v.picklist(compassPoints)),
});

export type Find = v.InferOutput<typeof findSchema>;

/** With no users, it is for the whole table. */
export const messageSchema = v.object({
  users: v.optional(texts),
  /** Or it is for whoever owns this actor. */
  actorUuid: text,
  lines: v.array(phraseSchema),
  finds: v.optional(v.array(findSchema)),
  /** It is no result of a check, so telling those again leaves it be. */
  stays: flag,
});

export type PlayerMessage = v.InferOutput<typeof messageSchema>;

/** On what players were told: the id of the card that it came from, and what it says. With no lines, that is only in its content. */
const toldSchema = v.object({ check: v.string(), ...messageSchema.entries });

export type Told = v.InferOutput<typeof toldSchema>;

export const toldFormat: Format<Told> = { upgrades: [toldFromV1, toldFromV2], read: whole(toldSchema) };

/** What a message leaves open counts as the same. */
export const tellsOf = ({ finds = [] }: PlayerMessage, find: Find): boolean =>
  finds.some(
    ({ object, secret = find.secret, who = find.who }) =>
      object === find.object && secret === find.secret && who === find.who,
  );

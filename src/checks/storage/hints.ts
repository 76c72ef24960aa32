import * as v from "valibot";
import { text, texts, whole, type Format } from "./format.js";
import { hearingSchema } from "./hearing.js";

const keptHintSchema = v.object({
  /** A side of a door, or a position. */
  place: v.string(),
  /** The id of the card on which the GM chose it. */
  card: v.string(),
  /** What there was to hear then. The hint holds only while that does. */
  heard: v.string(),
  /** The GM's own words. */
  text,
  bluff: hearingSchema.entries.bluff,
  /** The ids of the ambient sounds that are worked into it. */
  ambient: texts,
});

/** What the GM has had listeners believe at a place. */
export type KeptHint = v.InferOutput<typeof keptHintSchema>;

const hintsSchema = v.object({ scene: v.string(), hints: v.array(keptHintSchema) });

export const hintsFormat: Format<v.InferOutput<typeof hintsSchema>> = {
  upgrades: [],
  read: whole(hintsSchema),
};

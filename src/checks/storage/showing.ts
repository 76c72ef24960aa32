import * as v from "valibot";
import { type Format, text, whole } from "./format.js";

/** A player's wish to show the party a find. Its author can write anything, so the scene decides. */
const showingSchema = v.object({
  /** The card that told of it, if one did. */
  card: v.string(),
  /** The id of the secret, or of its object. */
  find: v.string(),
  /** By default the card's. */
  scene: text,
});

export type Showing = v.InferOutput<typeof showingSchema>;

export const showingFormat: Format<Showing> = { upgrades: [], read: whole(showingSchema) };

import * as v from "valibot";
import { whole, type Format } from "./format.js";

/** A player's wish to show the party a find. Its author can write anything, so the card decides. */
const showingSchema = v.object({ card: v.string(), find: v.string() });

export type Showing = v.InferOutput<typeof showingSchema>;

export const showingFormat: Format<Showing> = { upgrades: [], read: whole(showingSchema) };

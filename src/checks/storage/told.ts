import * as v from "valibot";
import { whole, type Format } from "./format.js";

const toldSchema = v.object({
  /** The id of the card that it came from, so that undo can delete it. */
  check: v.string(),
  /** Which of that card's messages it is, so that none is sent twice. */
  part: v.string(),
});

export type Told = v.InferOutput<typeof toldSchema>;

export const toldFormat: Format<Told> = { upgrades: [], read: whole(toldSchema) };

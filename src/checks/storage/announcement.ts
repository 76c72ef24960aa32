import * as v from "valibot";
import { whole, type Format } from "./format.js";
import { phraseSchema, type Phrase } from "./phrase.js";

/** The words of a plain message, so that each user reads them in their own language. */
export const announcementFormat: Format<{ lines: Phrase[] }> = {
  upgrades: [],
  read: whole(v.object({ lines: v.array(phraseSchema) })),
};

import * as v from "valibot";
import type { Phrase } from "../language.js";
import { whole, type Format } from "./format.js";
import { phraseSchema } from "./phrase.js";

/** The words of a plain message, so that each user reads them in their own language. */
export const announcementFormat: Format<{ lines: Phrase[] }> = {
  upgrades: [],
  read: whole(v.object({ lines: v.array(phraseSchema) })),
};

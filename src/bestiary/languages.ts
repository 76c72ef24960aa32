import * as v from "valibot";
import de from "../../vocabulary/de.json";
import en from "../../vocabulary/en.json";
import es from "../../vocabulary/es.json";
import fr from "../../vocabulary/fr.json";
import pt from "../../vocabulary/pt-BR.json";
import { bestiaryOf } from "./bestiary.js";
import type { Description, Nature } from "./nature.js";
import { vocabularySchema } from "./vocabulary.js";

// The words are part of the script, so that every client gives the same answer, and gives it at once.
const files = { en, de, fr, es, "pt-BR": pt };

let bestiary: ReturnType<typeof bestiaryOf> | undefined;

/** The words are sorted when the first name is read, which on most players' clients is never. */
export function natureOf(description: Description): Nature {
  bestiary ??= bestiaryOf(v.parse(v.record(v.string(), vocabularySchema), files));
  return bestiary(description);
}

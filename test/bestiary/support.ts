import * as v from "valibot";
import { vocabularySchema } from "../../src/bestiary/vocabulary.js";
import de from "../../vocabulary/de.json";
import en from "../../vocabulary/en.json";
import es from "../../vocabulary/es.json";
import fr from "../../vocabulary/fr.json";
import pt from "../../vocabulary/pt-BR.json";

export const files = { en, de, fr, es, "pt-BR": pt };

export const vocabularies = Object.fromEntries(
  Object.entries(files).map(([language, file]) => [language, v.parse(vocabularySchema, file)]),
);

export { natureOf } from "../../src/bestiary/index.js";

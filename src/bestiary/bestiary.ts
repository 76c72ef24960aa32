import { lexiconOf } from "./lexicon.js";
import type { Description, Nature } from "./nature.js";
import { read } from "./reading.js";
import { verdictOn } from "./verdict.js";
import type { Meaning, Vocabulary } from "./vocabulary.js";

/** Names are read in every language given, since a GM's bestiary need not match their interface. */
export function bestiaryOf(vocabularies: Record<string, Vocabulary>): (description: Description) => Nature {
  const lexicons = new Map(
    Object.entries(vocabularies).map(([language, words]) => [language, lexiconOf(words)]),
  );
  const english = lexicons.get("en");

  return ({ name, actorName, race, creatureType, size, language = "en" }) => {
    const byPreference = [...new Set([lexicons.get(language), english, ...lexicons.values()])].filter(
      (lexicon) => lexicon !== undefined,
    );
    const meaningOf = (text?: string): Meaning => (text ? read(text, byPreference, english) : {});
    const token = meaningOf(name);
    const actor = actorName === name ? token : meaningOf(actorName);
    return verdictOn(
      { token, actor, race: race ? meaningOf(race) : undefined, type: meaningOf(creatureType) },
      size,
    );
  };
}

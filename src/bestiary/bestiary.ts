import { lexiconOf } from "./lexicon.js";
import type { Description, Nature } from "./nature.js";
import { read } from "./reading.js";
import { verdictOn } from "./verdict.js";
import type { Meaning, Vocabulary } from "./vocabulary.js";

const mostRemembered = 2000;

/** Names are read in every language given, since a GM's bestiary need not match their interface. */
export function bestiaryOf(vocabularies: Record<string, Vocabulary>): (description: Description) => Nature {
  const lexicons = new Map(
    Object.entries(vocabularies).map(([language, words]) => [language, lexiconOf(words)]),
  );
  const english = lexicons.get("en");

  // A scene repeats a few names and types, check after check.
  const remembered = new Map<string, Meaning>();

  function meaningOf(text = "", language = "en"): Meaning {
    if (remembered.size > mostRemembered) remembered.clear();
    const key = `${language} ${text}`;
    const byPreference = new Set([lexicons.get(language), english, ...lexicons.values()]);
    const meaning =
      remembered.get(key) ??
      read(
        text,
        [...byPreference].filter((lexicon) => lexicon !== undefined),
        english,
      );
    remembered.set(key, meaning);
    return meaning;
  }

  return ({ name, actorName, race, creatureType, size, language }) =>
    verdictOn(
      {
        token: meaningOf(name, language),
        actor: meaningOf(actorName, language),
        race: race ? meaningOf(race, language) : undefined,
        type: meaningOf(creatureType, language),
      },
      size,
    );
}

import { entriesOf, type Meaning, type Vocabulary } from "./vocabulary.js";

/** Lower case without accents. An umlaut becomes "ae", so that "Bär" is never taken for "bar". */
export const wordsIn = (text: string, umlaut = "e"): string[] =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/(?<=[aou])\u0308/g, umlaut)
    .replace(/\p{M}/gu, "")
    .replace(/ß/g, "ss")
    .replace(/œ/g, "oe")
    .match(/\p{L}+/gu) ?? [];

/** "owl-bear" and "owlbear" are one entry, and "bär" may be typed "baer" or "bar". */
export const spellingsOf = (entry: string): string[] =>
  (/[äöü]/.test(entry) ? ["e", ""] : [""]).map((umlaut) => wordsIn(entry, umlaut).join(""));

export interface Lexicon {
  nounFirst: boolean;
  /** The meaning of a word, or of a phrase, in any of its forms. */
  find(...words: string[]): Meaning | undefined;
}

export function lexiconOf(vocabulary: Vocabulary): Lexicon {
  const meanings = new Map<string, Meaning>();
  for (const [entry, meaning] of entriesOf(vocabulary))
    for (const spelling of spellingsOf(entry))
      meanings.set(spelling, { ...meanings.get(spelling), ...meaning });

  const endings = Object.entries(vocabulary.endings);
  const stemsOf = (word: string): string[] => {
    const stems = [word];
    for (const [ending, replacement] of endings)
      if (word.length > ending.length + 1 && word.endsWith(ending))
        stems.push(word.slice(0, -ending.length) + replacement);
    return stems;
  };

  return {
    nounFirst: vocabulary.nounFirst,
    find(first = "", ...rest) {
      // Both ends of a phrase may be plural: "loups-garous".
      const forms = stemsOf(first).flatMap((stem) => (rest.length ? stemsOf(stem + rest.join("")) : stem));
      return meanings.get(forms.find((form) => meanings.has(form)) ?? "");
    },
  };
}

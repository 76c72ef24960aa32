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

/** The words of an entry, in each way that it may be typed: "bär" is "baer" or "bar". */
export const spellingsOf = (entry: string): string[][] =>
  (/[äöü]/.test(entry) ? ["e", ""] : [""]).map((umlaut) => wordsIn(entry, umlaut));

export interface Lexicon {
  nounFirst: boolean;
  /** The meaning of a word or a phrase, in any of its forms. "Owl bear" and "owlbear" are one. */
  find(words: string[]): Meaning | undefined;
}

export function lexiconOf(vocabulary: Vocabulary): Lexicon {
  const meanings = new Map<string, Meaning>();
  const firstWords = new Set<string | undefined>();
  for (const [entry, meaning] of entriesOf(vocabulary))
    for (const words of spellingsOf(entry)) {
      const key = words.join("");
      meanings.set(key, { ...meanings.get(key), ...meaning, short: key.length < 4 });
      firstWords.add(words[0]);
    }

  const stemsOf = (word: string): string[] => [
    word,
    ...vocabulary.endings
      .filter(([ending]) => word.endsWith(ending))
      .map(([ending, replacement]) => word.slice(0, -ending.length) + replacement),
  ];

  return {
    nounFirst: vocabulary.nounFirst,
    find([first = "", ...rest]) {
      const stems = stemsOf(first);
      // Both ends of a phrase may be plural: "loups-garous".
      const forms = rest.length
        ? stems.filter((stem) => firstWords.has(stem)).flatMap((stem) => stemsOf(stem + rest.join("")))
        : stems;
      return meanings.get(forms.find((form) => meanings.has(form)) ?? "");
    },
  };
}

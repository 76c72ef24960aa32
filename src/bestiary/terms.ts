import { wordsIn, type Lexicon } from "./lexicon.js";
import type { Meaning } from "./vocabulary.js";

/** A word, a phrase or a part of a compound. */
export interface Term extends Meaning {
  /** How strongly it suggests its language. Absent if it was not understood. */
  weight?: number;
}

const longestPhrase = 4;

/** Games keep many English names in translation, but a language's own words are the better evidence for it. */
const borrowedWeight = 0.75;

const termOf = (meaning: Meaning, text: string, share = 1): Term => ({
  ...meaning,
  weight: (text.length - 1) * share,
});

/** Short words turn up in others by chance, so "wererat" is a rat only because "were" is known too. */
function splitCompound(word: string, lexicon: Lexicon): Term[] {
  const partOf = (text: string): Term | undefined => {
    const meaning = lexicon.find(text);
    return meaning && !meaning.neverInCompounds && meaning.part !== "preposition"
      ? termOf(meaning, text)
      : undefined;
  };
  for (let cut = 3; cut <= word.length - 3; cut++) {
    const [start, end] = [word.slice(0, cut), word.slice(cut)];
    const last = partOf(end);
    const first = last && partOf(start);
    if (last && first) return [first, last];
    if (last && end.length > 3) return [...splitCompound(start, lexicon), last];
  }
  for (let cut = word.length - 3; cut >= 5; cut--) {
    const first = partOf(word.slice(0, cut));
    if (first) return [first, {}];
  }
  return [{}];
}

/** The terms of a text, beginning at the end where its language puts the noun. */
export function termsIn(text: string, lexicon: Lexicon, english?: Lexicon): Term[] {
  const words = wordsIn(text);
  const terms: Term[] = [];

  const takeNext = (): Term[] => {
    for (let length = Math.min(words.length, longestPhrase); length; length--) {
      const phrase = words.slice(0, length);
      const own = lexicon.find(...phrase);
      const meaning = own ?? english?.find(...phrase);
      if (meaning) return [termOf(meaning, words.splice(0, length).join(""), own ? 1 : borrowedWeight)];
    }
    const word = words.shift() ?? "";
    // A letter or a numeral only tells one token from another.
    if (/^(.|[ivx]+)$/.test(word)) return [];
    return lexicon.nounFirst ? [{}] : splitCompound(word, lexicon);
  };
  while (words.length) terms.push(...takeNext());

  // "Priest of Shadows" is about the priest, but "Pack of Ghouls" about the ghouls.
  const cut = terms.findIndex(
    ({ part }, index) =>
      part === "preposition" &&
      terms.slice(0, index).some((term) => term.part && term.part !== "preposition"),
  );
  const kept = cut < 0 ? terms : terms.splice(0, cut);
  const dropped = cut < 0 ? [] : terms.map(({ weight }) => ({ weight }));
  return [...(lexicon.nounFirst ? kept : kept.reverse()), ...dropped];
}

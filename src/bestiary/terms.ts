import type { Lexicon } from "./lexicon.js";
import type { Meaning } from "./vocabulary.js";

/** A word, a phrase or a part of a compound. */
export interface Term extends Meaning {
  /** How strongly it suggests its language. Absent if it was not understood. */
  weight?: number;
}

const longestPhrase = 4;

/** Games keep many English names in translation, but a language's own words are the better evidence for it. */
function lookUp(words: string[], lexicon: Lexicon, english?: Lexicon): Term | undefined {
  const own = lexicon.find(words);
  const meaning = own ?? english?.find(words);
  return meaning && { ...meaning, weight: (words.join("").length - 1) * (own ? 1 : 0.75) };
}

/** A piece may be there by chance, so it counts for less than a whole word, and less still beside letters that mean nothing. */
const [PIECE, LONE_PIECE] = [0.7, 0.15];

const weighted = (term: Term, share: number): Term => ({ ...term, weight: (term.weight ?? 0) * share });

/** A compound is what its last part says: a wolf rider and a wolf pack are about wolves, and Wolfhill is not. */
function compoundOf(first: Term, last: Term): Term[] {
  const describes = last.part ?? last.suffix ?? last.swarm ?? last.shapeChanger;
  return [describes ? first : { weight: first.weight }, last].map((term) => weighted(term, PIECE));
}

function splitCompound(word: string, lexicon: Lexicon, english?: Lexicon): Term[] {
  const piece = (text: string, fallback?: Lexicon): Term | undefined => {
    const term = lookUp([text], lexicon, fallback);
    return term?.neverInCompounds || term?.preposition ? undefined : term;
  };
  const cuts = [...Array(word.length).keys()].slice(3, -2);
  const halves = cuts.map((cut) => ({ start: word.slice(0, cut), end: word.slice(cut) }));

  for (const { start, end } of halves) {
    const first = piece(start);
    // Nothing follows "were" by chance.
    const last = first?.shapeChanger
      ? lookUp([end], lexicon, english)
      : piece(end, end.length > 3 ? english : undefined);
    if (first && last) return compoundOf(first, last);
    // A fire rat is a rat because "fire" is known too. An aristocrat is not.
    if (last && !last.short && !last.suffix)
      return [...splitCompound(start, lexicon), weighted(last, LONE_PIECE)];
  }
  // The first part shows the language and no more: there is no raven in "ravenous".
  const first = halves.map(({ start }) => piece(start)).findLast((term) => term && !term.short);
  return first ? [weighted({ weight: first.weight }, PIECE), {}] : [{}];
}

/** Takes the longest phrase, or else one word, off the front of the list. */
function takeNext(words: string[], lexicon: Lexicon, english?: Lexicon): Term[] {
  for (let length = Math.min(words.length, longestPhrase); length; length--) {
    const term = lookUp(words.slice(0, length), lexicon, english);
    if (term) {
      words.splice(0, length);
      return [term];
    }
  }
  const word = words.shift() ?? "";
  // A letter, a numeral or a count of hit dice only tells one token from another.
  if (/^(.|[ivx]+|hd)$/.test(word)) return [];
  return lexicon.nounFirst ? [{}] : splitCompound(word, lexicon, english);
}

/** The terms in some words, beginning at the end where their language puts the noun. */
export function termsIn([...words]: string[], lexicon: Lexicon, english?: Lexicon): Term[] {
  const terms: Term[] = [];
  while (words.length) terms.push(...takeNext(words, lexicon, english));

  // "Priest of Shadows" is about the priest, but "Pack of Ghouls" about the ghouls.
  const noun = terms.findIndex(({ part }) => part);
  const cut = terms.findIndex(({ preposition }, index) => preposition && noun >= 0 && index > noun);
  // Only a ruler takes after those that follow: "Roi des gobelins".
  const rules = terms[noun]?.part === "rank";
  const after =
    cut < 0 ? [] : terms.splice(cut).map((term) => (rules && term.people ? term : { weight: term.weight }));
  return [...(lexicon.nounFirst ? terms : terms.reverse()), ...after];
}

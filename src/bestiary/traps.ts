import { wordsIn as plainWordsIn } from "./lexicon.js";
import { natureOf } from "./languages.js";
import * as lists from "./trap-words.js";

/** More than the hidden things of any scene, so that one pass over them never empties it. */
const MOST_REMEMBERED = 20_000;
const LONGEST_NAME = 120;

/** A longer path is a picture's own data, or a signed address that never comes twice. */
const LONGEST_PATH = 1000;

/** The same names are asked about at every move of a token. */
function remembering(judge: (text: string) => boolean): (text: string) => boolean {
  const verdicts = new Map<string, boolean>();
  return (text) => {
    let verdict = verdicts.get(text);
    if (verdict !== undefined) return verdict;
    verdict = judge(text);
    if (verdicts.size >= MOST_REMEMBERED) verdicts.clear();
    if (text.length <= LONGEST_PATH) verdicts.set(text, verdict);
    return verdict;
  };
}

/** Whether a word for a trap is a name's head noun: "Poison Dart Trap", but not "Trapper" or "Pit Fiend". */
export const namesATrap: (name: string) => boolean = remembering((name) => {
  const [first = [], ...rest] = name
    .slice(0, LONGEST_NAME)
    .split(/[:;,/|()[\]{}]|\s-\s|[–—]/)
    .map((part) => wordsIn(part).filter(isTelling))
    .filter((words) => words.length > 0);
  // After a comma or in brackets, a pit is only a sort of something else: "Viper, Pit".
  return isTrapPhrase(first) || rest.some((words) => words.some(isTrapWord) && isTrapPhrase(words));
});

/** Whether a word for a trap is a whole word of a picture's file name, which names no creature, trap door or fire pit. */
export const picturesATrap: (path: string) => boolean = remembering((path) => {
  const words = wordsIn(fileNameOf(path));
  if (words.some((word, index) => isTrapWord(word) && isMisleading(words, index))) return false;
  return words.some(isTrapWord) || words.some((_, index) => isPitAt(words, index));
});

/** Digits and capitals part words too, since file names have no spaces: "SpikeTrap02". */
const wordsIn = (text: string): string[] =>
  plainWordsIn(
    text
      .normalize()
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      // Without its accent, a waterfall ("Wasserfälle") would be a trap, and so would a trapped chest ("piégé").
      .replace(/fälle|piégée?/gi, "$&x")
      .replace(/chausse-/gi, "chausse"),
    "",
  );

const isTelling = (word: string): boolean => word.length > 1 && !lists.labels.has(word);

const endsAsTrap = (word: string): boolean =>
  lists.trapsLast.has(word) || lists.englishCompound.test(word) || lists.germanCompound.test(word);

const isTrapWord = (word: string): boolean => endsAsTrap(word) || lists.trapsFirst.has(word);

function isTrapPhrase(phrase: string[]): boolean {
  const words = lists.articles.has(phrase[0] ?? "") ? phrase.slice(1) : phrase;
  const first = words.find((word) => !lists.leadingAdjectives.has(word)) ?? "";
  if (lists.trapsFirst.has(first) || (lists.ditches.has(first) && isDangerous(words))) return true;

  // An article further on begins a genitive or an object: "Falle des Magiers", "Kobold Setting the Trap".
  const end = words.findIndex((word) => lists.prepositions.has(word) || lists.articles.has(word));
  const nouns = end < 0 ? words : words.slice(0, end);
  const head = nouns.at(-1) ?? "";
  if (lists.pits.has(head)) return !nouns.some((word) => lists.harmlessPits.has(word));
  return endsAsTrap(head) && !isMisleading(nouns, nouns.length - 1);
}

const isDangerous = (words: string[]): boolean =>
  words.length === 1 || words.some((word) => lists.dangers.has(word) || isTrapWord(word));

/** Whether its neighbours make a word for a trap part of something else: "Fly Trap", "Trap_Door". */
const isMisleading = (words: string[], index: number): boolean =>
  lists.livingTraps.has(words[index - 1] ?? "") || lists.notTrapsAfter.has(words[index + 1] ?? "");

/** A creature before a pit is what it holds, and one after it is what is pictured: "Snake_Pit", "Pit_Fiend". */
function isPitAt(words: string[], index: number): boolean {
  const word = words[index] ?? "";
  if (lists.ditches.has(word)) return isDangerous(words.filter(isTelling));
  if (!lists.pits.has(word) || words.some((other) => lists.harmlessPits.has(other))) return false;
  const next = words[index + 1];
  return !next || !natureOf({ name: next }).known;
}

/** Without its folders, its extension and a query. */
function fileNameOf(path: string): string {
  if (path.startsWith("data:")) return "";
  const file = decoded(path.split("?", 1)[0] ?? "").split(/[/\\]/);
  return (file.at(-1) ?? "").slice(0, LONGEST_NAME).replace(/\.\w+$/, "");
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    // A percent sign of the file's own, as in "50%.png".
    return path.replaceAll("%20", " ");
  }
}

import { plain } from "./plain-text.js";
import { endings, halfWords, kindWords, lookalikes, orcWords, raceWords } from "./race-words.js";

export const races = ["human", "dwarf", "elf", "gnome", "half-elf", "halfling", "half-orc", "other"] as const;

export type Race = (typeof races)[number];

const anyOf = (words: string): string => `(${words.replaceAll(" ", "|")})`;

const named = (words: string): string => `\\b${anyOf(kindWords)}?${anyOf(words)}${anyOf(endings)}?\\b`;

const half = `\\b${anyOf(halfWords)} ?`;

/** The first match wins, so the half-bloods come before their parents. */
const spellings = Object.entries({
  halfling: `${named(raceWords.halfling)}|\\bhalf lings?\\b|^stouts?$`,
  "half-elf": `${half}(\\w+ )?(el[fvb]|drow)|\\belf half\\b`,
  "half-orc": `${half}${anyOf(orcWords)}|\\bor[ck] half\\b`,
  other: `${half}\\w|\\bhalf`,
  dwarf: named(raceWords.dwarf),
  gnome: named(raceWords.gnome),
  elf: named(raceWords.elf),
  human: named(raceWords.human),
}).map(([race, pattern]) => [race as Race, new RegExp(pattern)] as const);

const wordsIn = (text: string): string[] => plain(text).match(/\p{L}+/gu) ?? [];

/** Reads a race as people write it: "Hobbit", "Half Elf", "Dwarf, Hill", "Zwergin", "Meio-elfa". */
export function readRace(text: string): Race {
  const words = wordsIn(text).join(" ");
  return spellings.find(([, spelling]) => spelling.test(words))?.[0] ?? "other";
}

/** Whether so many slips can turn one word into the other: a letter lost, added, changed or swapped. */
function isWithin(slips: number, a: string, b: string): boolean {
  if (a === b || slips === 0) return a === b;
  if (a[0] === b[0]) return isWithin(slips, a.slice(1), b.slice(1));
  const first = b.charAt(0);
  const mended = [first + a, a.slice(1), first + a.slice(1), a.charAt(1) + a.charAt(0) + a.slice(2)];
  return mended.some((word) => isWithin(slips - 1, word, b));
}

/** The race that a text such as "Halflng" was meant to name. Undefined if it is spelt well, or is no near miss. */
export function likelyRace(text: string): Race | undefined {
  const words = wordsIn(text);
  const guesses = [words.join(""), ...words].filter((word) => !lookalikes.split(" ").includes(word));
  if (readRace(text) !== "other") return undefined;
  const names = [
    ...halfWords.split(" ").flatMap((prefix) => [`${prefix}elf`, `${prefix}orc`]),
    ...Object.values(raceWords).flatMap((names) => names.split(" ")),
  ];
  // Two slips turn a short name into almost any other, and few people miss the first letter.
  const nearest = (slips: number, shortest: number): string | undefined =>
    names.find(
      (name) =>
        name.length >= shortest &&
        guesses.some((word) => word !== name && word[0] === name[0] && isWithin(slips, word, name)),
    );
  const name = nearest(1, 3) ?? nearest(2, 5);
  return name ? readRace(name) : undefined;
}

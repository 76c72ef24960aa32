import { plain } from "./plain-text.js";
import { chanceWord, die, noWords, outOf, upTo, yesWords } from "./typed-words.js";

/** Nothing longer is a value, and the patterns are spared a long text. */
const LONGEST = 100;

/** One spelling for each digit, dash and gap, whatever keyboard or word processor it came from. */
export const retyped = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ");

function tidy(value: unknown): string {
  const text = typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  return text.length > LONGEST ? "" : plain(retyped(text));
}

/** Patterns for what may stand on either side of a number, such as "TL" or "%". */
export interface Around {
  before?: string;
  after?: string;
}

/** A whole number as people type it, or as an Active Effect leaves it: " 12 ", "+2", "−1", "3,0". */
export function readNumber(value: unknown, { before = "", after = "" }: Around = {}): number | undefined {
  if (typeof value === "number") return Number.isInteger(value) ? value : undefined;
  const typed = new RegExp(`^(?:${before})? ?([+-]?) ?(\\d+)(?:[.,]0{1,2})? ?(?:${after})?$`);
  const [, sign, digits] = typed.exec(tidy(value)) ?? [];
  if (!digits) return undefined;
  // Subtracting from 0, unlike negating, never gives -0.
  return sign === "-" ? 0 - Number(digits) : Number(digits);
}

export function readBoolean(value: unknown): boolean | undefined {
  if (typeof value === "boolean") return value;
  if (yesWords.split(" ").includes(tidy(value))) return true;
  return noWords.split(" ").includes(tidy(value)) ? false : undefined;
}

const fromOne = `0?1 ?(?:-|${upTo}) ?`;
const onDie = `(?:[ -]?(?:${outOf})[ -]?| ?[/:⁄] ?)(?:${die} ?)?(\\d+)`;
const chancePattern = new RegExp(`^(${fromOne})?(\\d+)(?:${onDie})?$`);

/**
 * A chance that is more than a bare number: "2 in 6", "2-in-6", "2/6", "1-2 on d6", or "1-2", which names no die.
 * A range must start at 1, since "2-6" may be five faces or two in six.
 */
export function readChance(value: unknown): { chance: number; faces?: number } | undefined {
  const text = tidy(value).replace(new RegExp(`[ -]?(?:${chanceWord})`), "");
  const [, range, chance, faces] = chancePattern.exec(text.trim()) ?? [];
  if (!faces) return range && Number(chance) > 0 ? { chance: Number(chance) } : undefined;
  const isPossible = Number(faces) >= 2 && Number(faces) <= 100 && Number(chance) <= Number(faces);
  return isPossible ? { chance: Number(chance), faces: Number(faces) } : undefined;
}

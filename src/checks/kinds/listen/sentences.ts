import type { SoundKind } from "../../../bestiary/index.js";

/** Every set in the language file has this many sentences. */
const NUMBERS = [1, 2, 3, 4, 5] as const;

export const SENTENCES_IN_SET = NUMBERS.length;

type SentenceSet =
  | `Sound.${SoundKind}.${"alone" | "group" | "far"}`
  | `Hint.${"near" | "middle" | "faint" | "crowd" | "large" | "small"}`
  | `Answer.words.${"alone" | "group" | "muffled"}`;

export const keysOf = (set: SentenceSet): string[] => NUMBERS.map((number) => `KEENEARS.${set}.${number}`);

export const pick = <T>(choices: readonly T[], variant: number): T | undefined =>
  choices[variant % choices.length];

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** A GM may call a creature anything, even "Whisper" or "The Low Growl". Its number is no part of its name. */
export function givesAway(sentence: string, name: string): boolean {
  const said = wordsIn(sentence);
  const whole = wordsIn(name).join(" ").replace(/ \d+$/, "");
  if (whole.length > 2 ? said.join(" ").includes(whole) : said.includes(whole)) return true;
  return wordsIn(whole).some((word) => word.length > 3 && said.some((other) => other.startsWith(word)));
}

import type { Localize } from "./language.js";

/** Whether typed words can follow "hears" or "notices", as "dice on a table" can and "You hear dice" cannot. */
export function isFragment(text: string, localize: Localize): boolean {
  const [first = ""] = text.split(/\s/, 1);
  return (
    /^[\p{Ll}\p{N}]/u.test(first) &&
    !text.endsWith("?") &&
    !localize("KEENEARS.Hint.subjects").split(" ").includes(first)
  );
}

export const withoutStop = (text: string): string => text.replace(/(?<!\.)[.!]$/, "");

/** With a capital, and with a full stop unless it ends in something else. */
export function asSentence(text: string): string {
  const sentence = text.trim().replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
  return !sentence || /[.!?…]\s?["“”’«»)]?$/.test(sentence) ? sentence : `${sentence}.`;
}

/** "Nothing." in place of a hint must not be told as a success. */
export const saysNothing = (text: string, localize: Localize): boolean =>
  ["", localize("KEENEARS.Card.noHint").toLowerCase()].includes(withoutStop(text.trim()).toLowerCase());

import { expand, merge, valueAt } from "../world/merge.js";
import type { Data } from "../world/types.js";
import { session, setup } from "./link.js";

export const FALLBACK_LANGUAGE = "en";
export const lang = setup.languages?.[session.userId] ?? setup.language ?? FALLBACK_LANGUAGE;

const translations: Record<string, Data> = {};

export function addTranslations(language: string, strings: Data): void {
  merge((translations[language] ??= {}), expand(strings));
}

function textIn(language: string, key: string): string | undefined {
  const text = valueAt(translations[language], key);
  return typeof text === "string" ? text : undefined;
}

/** English counts unless `fallback` is false (types: Localization#has). */
export const has = (key: string, fallback = true): boolean =>
  (textIn(lang, key) ?? textIn(fallback ? FALLBACK_LANGUAGE : lang, key)) !== undefined;

/** Foundry falls back on English, then on the key, in silence (types: Localization); here it is also an error. */
export function localize(key: string): string {
  if (!has(key, false)) console.error(`Missing translation: ${key}${has(key) ? ` (${lang})` : ""}`);
  return textIn(lang, key) ?? textIn(FALLBACK_LANGUAGE, key) ?? key;
}

/** Fills each {name}, escaping nothing (types: Localization#format). */
export function format(key: string, data: Data = {}): string {
  return localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
    if (data[name] === undefined) console.error(`Missing value for {${name}} in the translation ${key}`);
    return String(data[name]);
  });
}

/** For titles and labels, which Foundry takes either as a key or as finished text. */
export const label = (text: string): string =>
  has(text) || /^[A-Z][\w-]+(\.[\w-]+)+$|^keen-?ears\./i.test(text) ? localize(text) : text;

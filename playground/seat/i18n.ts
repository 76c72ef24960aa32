import { expand, merge, valueAt } from "../world/merge.js";
import type { Data } from "../world/types.js";

const translations: Data = {};

export const addTranslations = (strings: Data): void => void merge(translations, expand(strings));

export const has = (key: string): boolean => typeof valueAt(translations, key) === "string";

/** Foundry returns a missing key in silence (types: Localization); here it is also an error. */
export function localize(key: string): string {
  if (has(key)) return valueAt(translations, key) as string;
  console.error(`Missing translation: ${key}`);
  return key;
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

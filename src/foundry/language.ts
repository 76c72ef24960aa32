import { languageOf, type Language, type Localize } from "../checks/language.js";

export const localize: Localize = (key, data = {}) =>
  game.i18n.format(
    key,
    Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)])),
  );

let formats: Language | undefined;

/** Foundry reloads the page when its language changes. */
export const language = (): Language => (formats ??= languageOf(localize));

/**
 * Text as HTML that stays text. Foundry turns `[[1d20]]`, `@UUID[…]` and addresses into rolls and links even when
 * they are escaped, but only within a single text node. GURPS Game Aid rewrites brackets across tags, but not
 * as entities.
 */
export const asHtml = (text: string): string =>
  foundry.utils
    .escapeHTML(text)
    .replace(/\[|:(?=\/\/)|\.(?<=www\.)/g, (mark) => `<span>&#${mark.charCodeAt(0)};</span>`);

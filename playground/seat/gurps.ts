/** What GURPS Game Aid 0.18 (crnormand/gurps) does to every module that runs under it. */

/** A few of the many formulas that it knows: an attribute, dice or a modifier (lib/parselink.js). */
const FORMULA = /^(?:(?:ST|DX|IQ|HT|Per|Will|Hearing|Vision)\b|\d+d|[+-]\d)/i;

/** What it reads between brackets has lost its tags and one level of escaping (lib/utilities.js). */
const plain = (html: string): string => html.replaceAll("&amp;", "&").replace(/<[^>]+>/g, "");

/**
 * Before a message is sent, it rewrites whatever lies between square brackets (module/chat.js). It scans the raw
 * HTML, so a tag hides no bracket from it and an entity does (module/utilities/gurpslink.js).
 */
export const linkFormulas = (html: string): string =>
  html.replace(/\[([^\]]*)\]/g, (_, inside: string) => {
    const text = plain(inside);
    return FORMULA.test(text) ? `<span class="gurpslink">${text}</span>` : `[${text}]`;
  });

/** Its `concat` helper drops every object, and so the SafeString of another helper (lib/moustachewax.js). */
export const concat = (...values: unknown[]): string =>
  values
    .filter((value) => typeof value !== "object")
    .map(String)
    .join("");

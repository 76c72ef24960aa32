/** What GURPS Game Aid 0.18 (crnormand/gurps) does to every module that runs under it. */
import { isData } from "../world/merge.js";
import type { Data } from "../world/types.js";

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

/** A copy of a list, and of the lists inside it, in which each entry's `field` is its imported number. */
function fromImports(list: unknown, field: string): unknown {
  if (!isData(list)) return list;
  const derive = (entry: Data): Data => {
    const live = { ...entry };
    const imported = parseInt(String(entry.import ?? entry.importedValue));
    if (!Number.isNaN(imported)) live[field] = imported;
    for (const key of ["contains", "collapsed"]) if (key in entry) live[key] = fromImports(entry[key], field);
    return live;
  };
  return Object.fromEntries(
    Object.entries(list).map(([key, entry]) => [key, isData(entry) ? derive(entry) : entry]),
  );
}

/**
 * A live attribute's `value` and a live skill's `level` come from `import`, whatever is stored and after any effects
 * (module/actor/actor.js, _initializeStartingValues). From 1.0 an attribute has `importedValue` instead.
 * Bonuses from items are not imitated, and an entry with nothing imported stays as it is stored.
 */
export function withDerivedLevels(system: Data): Data {
  const live = { ...system };
  if ("attributes" in live) live.attributes = fromImports(live.attributes, "value");
  if ("skills" in live) live.skills = fromImports(live.skills, "level");
  return live;
}

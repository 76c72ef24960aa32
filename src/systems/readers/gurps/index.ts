import { wearsHelmet } from "../../any-system.js";
import { at, firstAt, itemsOf, named, numberOf, textOf } from "../../data.js";
import type { ActorData, Reader, SheetData, Source } from "../../reader.js";
import { keepsItems, treeAt } from "./lists.js";
import { stealthWords, trapsWords } from "./trait-words.js";
import { gatherTraits } from "./traits.js";

/** An export can hold the template's 10 in every `value`, until the system works them out from the imported scores. */
const isStale = ({ system, live }: ActorData): boolean =>
  !live || ["ST", "DX", "IQ", "HT"].every((key) => at(system, `attributes.${key}.value`) === 10);

function attribute(key: string): Source {
  return (actor) => {
    const score = at(actor.system, `attributes.${key}`);
    return firstAt(score, ...(isStale(actor) ? [] : ["value"]), "import", "importedValue", "value");
  };
}

const profile = ({ system }: ActorData, key: string): unknown =>
  firstAt(system, `traits.${key}`, `profile.${key}`);

function skillLevel(actor: ActorData, name: RegExp): unknown {
  const skill = named(keepsItems(actor) ? itemsOf(actor, "skill") : treeAt(actor, "skills"), name);
  const data = at(skill, "system") ?? skill;
  return firstAt(data, ...(actor.live ? ["level"] : []), "import", "importedLevel", "level");
}

function size(actor: ActorData): SheetData["size"] {
  const modifier = numberOf(profile(actor, "sizemod"));
  if (modifier < 0) return modifier < -3 ? "tiny" : "small";
  if (modifier > 0) return modifier > 2 ? "huge" : "large";
  return modifier === 0 ? "medium" : undefined;
}

export const gurps: Reader = {
  rules: () => "gurps",
  // The attributes sit in tight grids, so the field follows the whole block that holds them.
  anchor:
    "#stats, #stats-tab, .ms-header, :has(> .gcs-attributes), #secondary-attributes, .ms-secondary-stats",
  sources: {
    iq: attribute("IQ"),
    ht: attribute("HT"),
    per: attribute("PER"),
    "senses.vision": "vision",
    "senses.hearing": "hearing",
    "senses.tasteSmell": "tastesmell",
    // Written as "8", "TL8", "11^" or "3+1".
    techLevel: (actor) => /\d+/.exec(String(profile(actor, "techlevel")))?.[0],
    race: (actor) => profile(actor, "race"),
    helmet: (actor) => wearsHelmet(treeAt(actor, "equipment.carried")),
    // Bestiaries put "Undead" in the title, which is otherwise a rank or a nickname: "Undead Hunter".
    creatureType: (actor) =>
      /(?:^|[,;/(] ?)(undead)(?= ?([,;/()]|$))/i.exec(textOf(profile(actor, "title")))?.[1],
    stealth: (actor) => skillLevel(actor, stealthWords),
    trapsSkill: (actor) => skillLevel(actor, trapsWords),
    size,
  },
  gather: gatherTraits,
  // Below 0 a creature fights on for as long as it makes its HT rolls. Only at five times its hit points is death certain.
  downAt: (max) => -5 * max,
  unconscious: /^disabled$/,
};

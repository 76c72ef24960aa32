import { textOf } from "./data.js";
import type { SheetData } from "./reader.js";

const undead =
  /\b(undead|skelet(on|al)|zombie|ghoul|ghast|wight|wraith|mumm(y|ie)|spect(re|er)|vampire|(demi|draco)?liche?|banshee|revenant|poltergeist)s?\b/;

/** The living things that are named after the dead. */
const namesakes = /\bvampire (bat|rose|vine|familiar)/g;

/** The word before these names something else: a vampire hunter is no vampire, and a skeleton key no skeleton. */
const qualifiers = /\w+ (?=hunter|slayer|key)/g;

/** These words describe the living too (a shadow mastiff), so only a rank or a number may follow. */
const spirit = /(?<!\bof (the )?)\b(shadow|ghost)s?( (of|lord|lady|king|queen|knight|[a-z]|[ivx]+)\b| \(|$)/;

function namesUndead(name: string): boolean {
  // Bestiaries file a vampire bat under "Bat, Vampire".
  const spoken = name.split(",").reverse().join(" ");
  const words = spoken
    .replace(/\(/g, " (")
    .replace(/[^\p{L}('’]+/gu, " ")
    .trim()
    .replace(namesakes, "")
    .replace(qualifiers, "");
  return undead.test(words) || spirit.test(words);
}

/** The creatures that are never heard in the first edition. A creature type outranks a name. */
export function silentByNature(name: string, { creatureType }: SheetData): "undead" | "bugbear" | undefined {
  const lowerName = textOf(name).toLowerCase();
  if (creatureType ? /\bundead\b/.test(creatureType) : namesUndead(lowerName)) return "undead";
  return /bugbear(?!s? (hunter|slayer))/.test(`${lowerName} ${creatureType}`) ? "bugbear" : undefined;
}

import type { Trait } from "../../../rules/character.js";
import { firstAt, named, nameOf, numberOf, sumOf } from "../../data.js";
import type { ActorData } from "../../reader.js";
import { traitsInPlay } from "./lists.js";

/**
 * Each trait's name, and what it is worth without a level. The Basic Set's Hard of Hearing is a flat -4.
 * Its Oblivious and Bad Sight have no levels and other effects, so they count only where a level is given.
 */
const spellings: [Trait, string, number][] = [
  ["alertness", "alertness", 1],
  ["acuteHearing", "acute (?:senses? .)?hearing", 1],
  ["acuteVision", "acute (?:senses? .)?vision", 1],
  ["acuteTasteSmell", "acute (?:senses? .)?taste.{1,5}smell", 1],
  ["hardOfHearing", "hard of hearing", 4],
  ["oblivious", "oblivious", 0],
  ["nearsighted", "(?:bad sight .)?near.?sighted", 0],
  ["farsighted", "(?:bad sight .)?far.?sighted", 0],
];

/** A player's own label may come first, and a level and a remark after: "Big Ears - Acute Hearing 2 (…)". */
const patterns = spellings.map(([trait, name, unlevelled]) => ({
  path: `traits.${trait}`,
  pattern: new RegExp(`(?:^| - )${name}[ ()+]*(\\d*)\\)?(?: ?[([].*)?$`, "i"),
  unlevelled,
}));

export function gatherTraits(actor: ActorData): Record<string, unknown> {
  const traits = traitsInPlay(actor);
  const names = traits.map(nameOf);
  const levels = patterns.map(({ path, pattern, unlevelled }) => {
    const each = names.map((name, index) => {
      const match = pattern.exec(name);
      if (!match) return 0;
      const level = numberOf(firstAt(traits[index], "level", "system.level") ?? match[1]);
      return Number.isNaN(level) ? unlevelled : level;
    });
    return [path, sumOf(each) || undefined];
  });
  const has = (name: RegExp): true | undefined => (named(traits, name) ? true : undefined);
  return {
    ...Object.fromEntries(levels),
    deaf: has(/^deafness\b/i),
    blind: has(/^blindness\b/i),
    noTasteSmell: has(/^no sense of (smell|taste)/i),
  };
}

import { firstAt, numberOf, plainName, sumOf } from "../../data.js";
import type { ActorData } from "../../reader.js";
import { traitsInPlay } from "./lists.js";
import { badSight, lostSenseWords, traitWords } from "./trait-words.js";

/**
 * What a trait is worth without a level, where that is not 1. The Basic Set's Hard of Hearing is a flat -4.
 * Its Oblivious and Bad Sight have no levels and other effects, so they count only where a level is given.
 */
const unlevelled: Record<string, number> = { hardOfHearing: 4, oblivious: 0, nearsighted: 0, farsighted: 0 };

/** A player's own label may come first, and a level and a remark after: "Big Ears - Acute Hearing 2 (…)". */
const patterns = Object.entries(traitWords).map(([trait, name]) => ({
  trait,
  pattern: new RegExp(`(?:^| - )(?:(?:${badSight}) .)?(?:${name})[ ()+-]*(\\d*)\\)?(?: ?[([].*)?$`),
}));

export function gatherTraits(actor: ActorData): Record<string, unknown> {
  const traits = traitsInPlay(actor);
  const names = traits.map(plainName);
  const levels = patterns.map(({ trait, pattern }) => {
    const each = names.map((name, index) => {
      const match = pattern.exec(name);
      if (!match) return 0;
      const level = numberOf(firstAt(traits[index], "level", "system.level") ?? match[1]);
      return Number.isNaN(level) ? (unlevelled[trait] ?? 1) : Math.abs(level);
    });
    return [`traits.${trait}`, sumOf(each) || undefined];
  });
  const lost = Object.entries(lostSenseWords).map(([loss, name]) => [
    loss,
    names.some((one) => name.test(one)) || undefined,
  ]);
  return Object.fromEntries([...levels, ...lost]);
}

import { at, highest, itemsOf, nameOf, textOf } from "./data.js";
import type { ActorData, Source } from "./reader.js";

export const listening = /\b(hear|detect) (noise|sound)|^listen/i;
export const findingTraps = /\b(find|remove|detect|delicate)\b.*\btraps?\b/i;
const findingDoors = /\bsecret doors?\b/i;

/** Where a system keeps a skill that is an item with a die and a number to roll under. */
export interface SkillItems {
  type: string;
  formula: string;
  target: string;
  /** A number to roll over is no chance in 6 or in 100. */
  rollsHigh: (item: unknown) => boolean;
  /** The actor's own chances in 6, which a skill can only better. */
  base?: { listen: string; doors: string; traps: string };
}

/** The die decides what a skill is, because the same one is a d6 in one game and a d100 in the next. */
export function thiefSkills({ type, formula, target, rollsHigh, base }: SkillItems): Record<string, Source> {
  const best = (name: RegExp, die: RegExp, own?: string) => (actor: ActorData) => {
    const targets = itemsOf(actor, type)
      .filter((item) => name.test(nameOf(item)) && die.test(textOf(at(item, formula))) && !rollsHigh(item))
      .map((item) => at(item, target));
    return highest(own ? [...targets, at(actor.system, own)] : targets);
  };
  const d6 = /^1?d6\b/i;
  const d100 = /^1?d(100\b|%)/i;
  return {
    hearNoise: best(listening, d100),
    findTraps: best(findingTraps, d100),
    "inSix.listen": best(listening, d6, base?.listen),
    "inSix.doors": best(findingDoors, d6, base?.doors),
    "inSix.traps": best(findingTraps, d6, base?.traps),
  };
}

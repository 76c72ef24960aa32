import type { Character } from "./character.js";
import { inSixRoll } from "./in-six.js";
import { term } from "./roll-spec.js";
import type { TaskRules } from "./rule-set.js";

/** The chance in 6 of noticing a hidden door in passing. At 0 the character does not roll. */
export const passingChance = ({ passing, race }: Character): number =>
  passing ?? (race === "elf" || race === "half-elf" ? 1 : 0);

/** The elves' gift, which is the same under any rules. */
export const passingRules: TaskRules = {
  rollSpec: ({ character, modifiers }) => inSixRoll(term("passing", passingChance(character)), modifiers),
  oneTry: true,
};

import type { DieChance } from "./character.js";
import { atMost, percentileRoll } from "./percentile.js";
import { term, totalOf, type RollSpec, type Term } from "./roll-spec.js";

/** A d6 at or under the chance. No face is automatic. */
export function inSixRoll(base: Term, modifiers: Term[]): RollSpec {
  const terms = [base, ...modifiers];
  const target = totalOf(terms);
  return { dice: [6], terms, comparison: "atMost", target, decide: atMost(target) };
}

/** A game system's own chance, on its own die. */
export function onDieRoll({ faces, chance }: DieChance, modifiers: Term[]): RollSpec {
  const base = term(faces === 6 ? "inSix" : "onDie", chance);
  return faces === 100 ? percentileRoll([base], modifiers) : { ...inSixRoll(base, modifiers), dice: [faces] };
}

import { atMost } from "./percentile.js";
import { totalOf, type RollSpec, type Term } from "./roll-spec.js";

/** A d6 at or under the chance. No face is automatic. */
export function inSixRoll(base: Term, modifiers: Term[]): RollSpec {
  const terms = [base, ...modifiers];
  const target = totalOf(terms);
  return { dice: [6], terms, comparison: "atMost", target, decide: atMost(target) };
}

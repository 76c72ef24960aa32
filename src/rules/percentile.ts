import { termsOf, totalOf, type RollSpec, type Term } from "./roll-spec.js";

const POINTS_PER_PIP = 5;

/** A d100 at or under the chance. 00 always fails, however high the chance. */
export function percentileRoll([base, ...adjustments]: [Term, ...Term[]], modifiers: Term[]): RollSpec {
  const scaled = modifiers.map((modifier) => ({ ...modifier, value: modifier.value * POINTS_PER_PIP }));
  const terms = termsOf(base, ...adjustments, ...scaled);
  const percent = totalOf(terms);
  const target = Math.min(percent, 99);
  return { dice: [100], terms, comparison: "atMost", target, percent, decide: atMost(target) };
}

/** Both AD&D editions roll a d20 instead whenever it gives the same odds. */
export function onD20IfExact(spec: RollSpec): RollSpec {
  if (spec.target % POINTS_PER_PIP !== 0) return spec;
  const target = spec.target / POINTS_PER_PIP;
  return { ...spec, dice: [20], target, decide: atMost(target) };
}

export const atMost =
  (target: number): RollSpec["decide"] =>
  (roll) => ({ success: roll <= target });

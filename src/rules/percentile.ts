import { termsOf, totalOf, type Term, type Test } from "./test.js";

const POINTS_PER_PIP = 5;

/** A d100 at or under the chance. 00 always fails, however high the chance. */
export function percentileTest([base, ...adjustments]: [Term, ...Term[]], modifiers: Term[]): Test {
  const scaled = modifiers.map((modifier) => ({ ...modifier, value: modifier.value * POINTS_PER_PIP }));
  const terms = termsOf(base, ...adjustments, ...scaled);
  const percent = totalOf(terms);
  const target = Math.min(percent, 99);
  return { dice: [100], terms, comparison: "atMost", target, percent, decide: atMost(target) };
}

/** Both AD&D editions roll a d20 instead whenever it gives the same odds. */
export function onD20IfExact(test: Test): Test {
  if (test.target % POINTS_PER_PIP !== 0) return test;
  const target = test.target / POINTS_PER_PIP;
  return { ...test, dice: [20], target, decide: atMost(target) };
}

export const atMost =
  (target: number): Test["decide"] =>
  (roll) => ({ success: roll <= target });

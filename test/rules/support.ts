import { chance, dice, judge } from "../../src/rules/index.js";

/** Makes checks under one rule set and task. */
export const checker =
  (rules, task) =>
  (character = {}, situation = {}) => ({ rules, task, character, situation });

/** The chance in percent, free of floating-point dust. */
export const percent = (check) => Number((chance(check) * 100).toFixed(8));

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

/** The faces of a one-die check that succeed. */
export const winningFaces = (check) => range(1, dice(check)[0]).filter((die) => judge(check, [die]).success);

/** Three d6 that make a total. */
export const threeDice = (total) => [0, 1, 2].map((die) => Math.floor((total + die) / 3));

/** A result's terms as `{ name: value }`. */
export const termsByName = ({ terms }) =>
  Object.fromEntries(terms.map(({ label, value }) => [label.replace("KEENEARS.Term.", ""), value]));

import type { Comparison } from "../chances.js";
import { at, firstAt, textOf } from "../data.js";
import type { Reader, Source } from "../reader.js";
import { skillItems } from "../skills.js";

/** A stored total can be stale. */
const score =
  (key: string): Source =>
  ({ system, live }) =>
    firstAt(at(system, `abilities.${key}`), live ? "total" : "value", "value", "total");

const operators: Record<string, Comparison> = { lt: "<", gt: ">", gte: ">=" };

export const fantasticDepths: Reader = {
  rules: () => "x-in-6",
  anchor: ":has(> .ability-horz)",
  sources: {
    int: score("int"),
    wis: score("wis"),
    race: "details.species",
    level: "details.level",
    // Every new monster has the type "Monster", which must not outrank a name such as "Skeleton".
    creatureType: ({ system }) => textOf(at(system, "details.monsterType")).replace(/^monster$/i, ""),
    size: "details.size",
  },
  gather: skillItems({
    type: "specialAbility",
    formula: "rollFormula",
    target: "target",
    comparison: (skill) => operators[textOf(at(skill, "operator"))] ?? "<=",
  }),
};

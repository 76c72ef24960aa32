import type { Operator } from "../chances.js";
import { at, firstAt, sumOf, textOf } from "../data.js";
import type { ActorData, Reader, Source } from "../reader.js";
import { skillItems } from "../skills.js";

/** A stored total can be stale. */
const score =
  (key: string): Source =>
  ({ system, live }) =>
    firstAt(at(system, `abilities.${key}`), live ? "total" : "value", "value", "total");

const operators: Record<string, Operator> = { lt: "<", gt: ">", gte: ">=" };

const operator = (skill: unknown): Operator => operators[textOf(at(skill, "operator"))] ?? "<=";

/** A skill may name an ability, whose modifier helps whichever way the skill is rolled. */
function bonus({ system }: ActorData, skill: unknown): number {
  const modifier = sumOf([at(system, `abilities.${textOf(at(skill, "abilityMod"))}.mod`)]);
  return operator(skill).startsWith("<") ? -modifier : modifier;
}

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
  ...skillItems({
    type: "specialAbility",
    formula: "rollFormula",
    target: "target",
    operator,
    bonus,
  }),
};

import { knacks, type DieChance } from "../../rules/character.js";
import { chanceOn, valuesFor } from "../chances.js";
import { at, firstAt, itemsOf, listOf, numberOf, sumOf } from "../data.js";
import type { ActorData, Reader } from "../reader.js";

/** A kindred's keen senses set a skill's target below the usual 6, and the class's target moves by as much. */
function kindredBonus({ items }: ActorData, path: string): number {
  const targets = items
    .flatMap((item) => listOf(at(item, "system.traits")).flatMap(listOf))
    .filter((trait) => listOf(at(trait, "adjustmentTargets")).includes(path))
    .map((trait) => numberOf(at(trait, "adjustmentValue")) || 6);
  return 6 - Math.min(6, ...targets);
}

/** Only live data has the `final` values. */
function adjusted(actor: ActorData, path: string): unknown {
  const { system } = actor;
  return (
    at(system, `final.${path}`) ??
    numberOf(at(system, path)) + sumOf([at(system, `adjustments.${path}`)]) - kindredBonus(actor, path)
  );
}

/** A class's own skills are in a list, and only those who have this one may try it. */
function disarmMechanism({ system }: ActorData): DieChance | undefined {
  const skill = listOf(at(system, "extraSkills")).find((entry) => at(entry, "id") === "disarmMechanism");
  if (!skill) return undefined;
  const target = numberOf(at(skill, "target")) + sumOf([at(system, "adjustments.skills.disarmMechanism")]);
  return chanceOn(6, ">=", target);
}

function skills(actor: ActorData): Record<string, unknown> {
  const values = knacks.flatMap((knack) => {
    const chance = chanceOn(6, ">=", adjusted(actor, knack === "listen" ? "skills.listen" : "skills.search"));
    return chance ? Object.entries(valuesFor(knack, chance)) : [];
  });
  const disarm = disarmMechanism(actor);
  return { ...Object.fromEntries(values), ...(disarm && valuesFor("disarm", disarm)) };
}

export const dolmenwood: Reader = {
  rules: () => "x-in-6",
  anchor: ".ability-scores, .creature-stats",
  sources: {
    int: (actor) => adjusted(actor, "abilities.intelligence.score"),
    wis: (actor) => adjusted(actor, "abilities.wisdom.score"),
    race: (actor) =>
      firstAt(itemsOf(actor, "Kindred")[0], "system.kindredId", "name") ?? at(actor.system, "kindred"),
    level: "level",
    creatureType: ({ system }) => firstAt(system, "monsterType", "creatureType"),
    size: "size",
  },
  gather: skills,
};

import { chanceOn } from "../chances.js";
import { at, knownRace } from "../data.js";
import type { Reader } from "../reader.js";
import { skillItems } from "../skills.js";

const exploration = { listen: "ld", doors: "sd", traps: "ft" };

export const ose: Reader = {
  rules: () => "x-in-6",
  // The scores fill a narrow column from top to bottom, so the field goes in the wide one beside it.
  anchor: ".attributes-tab .resources > :first-child, .tab:not(:has(.resources)) ul:has([data-score=cha])",
  sources: {
    int: "scores.int.value",
    wis: "scores.wis.value",
    // Elf, Dwarf and Halfling are classes. Any other class says nothing about the race.
    race: ({ system }) => knownRace(at(system, "details.class")),
    level: "details.level",
  },
  gather: skillItems({
    type: "ability",
    formula: "roll",
    target: "rollTarget",
    comparison: (skill) => (at(skill, "rollType") === "above" ? ">=" : "<="),
    base: ({ system }, knack) => chanceOn(6, "<=", at(system, `exploration.${exploration[knack]}`)),
  }),
};

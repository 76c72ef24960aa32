import { at, knownRace } from "../data.js";
import type { Reader } from "../reader.js";
import { thiefSkills } from "../thief-skills.js";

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
    ...thiefSkills({
      type: "ability",
      formula: "system.roll",
      target: "system.rollTarget",
      rollsHigh: (item) => at(item, "system.rollType") === "above",
      base: { listen: "exploration.ld", doors: "exploration.sd", traps: "exploration.ft" },
    }),
  },
};

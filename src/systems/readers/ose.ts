import { chanceOn } from "../chances.js";
import { at, itemsOf, knownRace, plainName, textOf } from "../data.js";
import type { ActorData, Reader } from "../reader.js";
import { skillItems, skillsFor } from "../skills.js";
import { thievesTraps } from "../words.js";

const exploration = { listen: "ld", doors: "sd", traps: "ft" };

export const scoresAndClass: Reader["sources"] = {
  int: "scores.int.value",
  wis: "scores.wis.value",
  // Elf, Dwarf and Halfling are classes. Any other class says nothing about the race.
  race: ({ system }) => knownRace(at(system, "details.class")),
  level: "details.level",
};

/** It holds for all but a thief whose skill with treasure traps is itself a chance in 6, as some tables play it. */
const roomTrapsOnly = (actor: ActorData): boolean =>
  !skillsFor("traps", itemsOf(actor, "ability")).some(
    (skill) => thievesTraps.test(plainName(skill)) && /d6\b/i.test(textOf(at(skill, "system.roll"))),
  );

export const ose: Reader = {
  rules: () => "x-in-6",
  // The scores fill a narrow column from top to bottom, so the field goes in the wide one beside it.
  anchor: ".attributes-tab .resources > :first-child, .tab:not(:has(.resources)) ul:has([data-score=cha])",
  sources: { ...scoresAndClass, roomTrapsOnly },
  ...skillItems({
    type: "ability",
    formula: "roll",
    target: "rollTarget",
    operator: (skill) => (at(skill, "rollType") === "above" ? ">=" : "<="),
    base: ({ system }, activity) =>
      activity === "disarm"
        ? undefined
        : chanceOn(6, "<=", at(system, `exploration.${exploration[activity]}`)),
  }),
};

import { at } from "../data.js";
import type { Reader } from "../reader.js";
import { thiefSkills } from "../thief-skills.js";

export const basicFantasy: Reader = {
  anchor: ".abilities",
  sources: {
    int: "abilities.int.value",
    wis: "abilities.wis.value",
    race: "race.value",
    level: "level.value",
    ...thiefSkills({
      type: "feature",
      formula: "system.formula.value",
      target: "system.targetNumber.value",
      rollsHigh: (item) => at(item, "system.rollUnder.value") === false,
    }),
  },
};

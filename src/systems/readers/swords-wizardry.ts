import { at } from "../data.js";
import type { Reader } from "../reader.js";
import { thiefSkills } from "../thief-skills.js";

export const swordsWizardry: Reader = {
  anchor: ".abilities",
  sources: {
    int: "abilities.int.value",
    wis: "abilities.wis.value",
    race: "ancestry",
    level: "level.value",
    ...thiefSkills({
      type: "feature",
      formula: "system.formula",
      target: "system.target",
      rollsHigh: (item) => at(item, "system.targetType") === "ascending",
    }),
  },
};

import { at } from "../data.js";
import type { Reader } from "../reader.js";
import { skillItems } from "../skills.js";

export const swordsWizardry: Reader = {
  rules: () => "x-in-6",
  anchor: ".abilities",
  sources: {
    int: "abilities.int.value",
    wis: "abilities.wis.value",
    race: "ancestry",
    level: "level.value",
  },
  ...skillItems({
    type: "feature",
    formula: "formula",
    target: "target",
    operator: (skill) => (at(skill, "targetType") === "ascending" ? ">=" : "<="),
  }),
};

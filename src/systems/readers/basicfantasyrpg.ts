import { at } from "../data.js";
import type { Reader } from "../reader.js";
import { skillItems } from "../skills.js";

export const basicFantasy: Reader = {
  rules: () => "x-in-6",
  anchor: ".abilities",
  sources: {
    int: "abilities.int.value",
    wis: "abilities.wis.value",
    race: "race.value",
    level: "level.value",
  },
  ...skillItems({
    type: "feature",
    formula: "formula.value",
    target: "targetNumber.value",
    operator: (skill) => (at(skill, "rollUnder.value") === false ? ">=" : "<="),
  }),
};

import type { Reader } from "../reader.js";
import { skillItems } from "../skills.js";

export const hyperborea: Reader = {
  rules: () => "x-in-6",
  // The scores share a row with other blocks, so the field follows the row.
  anchor: ".main-content > .abilities",
  sources: {
    int: "attributes.int.value",
    wis: "attributes.wis.value",
    race: "details.race",
    level: "details.level.value",
    creatureType: "phenotype",
    size: "size",
  },
  ...skillItems({ type: "feature", formula: "formula", target: "tn" }),
};

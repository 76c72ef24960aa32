import type { Reader } from "../reader.js";
import { basicFantasy } from "./basicfantasyrpg.js";

/** Its actors have Basic Fantasy's shape, but its skills have no target: the referee sets one for each roll. */
export const castlesAndCrusades: Reader = {
  anchor: ":has(> .abilitybox)",
  sources: { ...basicFantasy.sources, creatureType: "type.value" },
};

import { chanceOn } from "../chances.js";
import { at } from "../data.js";
import type { Reader } from "../reader.js";
import { skillItems } from "../skills.js";
import { scoresAndClass } from "./ose.js";

/** Every adventurer has these. Searching finds doors and traps alike. */
const adventuring = { listen: "listening", doors: "searching", traps: "searching", disarm: "trapbreaking" };

/** Its actors descend from OSE's, and keep scores, class and level in the same places. */
export const acks: Reader = {
  rules: () => "x-in-6",
  sources: scoresAndClass,
  // The panels stand side by side, so the field follows their row.
  anchor: ".sheet-attributes > .content",
  ...skillItems({
    type: "ability",
    formula: "roll",
    target: "rollTarget",
    operator: (skill) => (at(skill, "rollType") === "below" ? "<=" : ">="),
    base: ({ system }, activity) => chanceOn(20, ">=", at(system, `adventuring.${adventuring[activity]}`)),
  }),
};

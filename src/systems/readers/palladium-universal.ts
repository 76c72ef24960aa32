import { at, itemsOf, named, numberOf, sumOf } from "../data.js";
import type { ActorData, Reader } from "../reader.js";

/** The total is derived at run time. One system calls its modifier `mod`, and the other `bonus`. */
function iq({ system }: ActorData): unknown {
  const part = (key: string): unknown => at(system, `attributes.iq.${key}`);
  // A modifier alone is no score.
  if (!numberOf(part("value"))) return undefined;
  return part("total") ?? sumOf(["value", "mod", "bonus"].map(part));
}

/** One system works a skill's percentage out on demand, and the other stores it. */
function stealth(actor: ActorData): unknown {
  const prowl = named(itemsOf(actor, "skill"), /^prowl\b/i);
  const percentages = at(actor.system, "skillPercentages");
  return prowl && typeof percentages === "function"
    ? at(percentages.call(actor.system, prowl), "primary")
    : at(prowl, "system.currentProficiency");
}

/** Two unrelated systems have this id. */
export const palladium: Reader = {
  rules: () => "palladium",
  anchor: "[data-tab=core] .attribute-table, [data-tab=core] .attributes-grid",
  sources: { iq, level: "identity.level", race: "identity.species", stealth },
};

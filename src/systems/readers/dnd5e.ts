import { at, firstAt, itemsOf, sumOf, textOf } from "../data.js";
import type { ActorData, Reader } from "../reader.js";

const raceItem = (actor: ActorData): unknown => itemsOf(actor, "race")[0];

export const dnd5e: Reader = {
  anchor: ".ability-scores",
  sources: {
    int: "abilities.int.value",
    wis: "abilities.wis.value",
    race: (actor) => firstAt(raceItem(actor), "system.identifier", "name"),
    level: (actor) => sumOf(itemsOf(actor, "class").map((item) => at(item, "system.levels"))) || undefined,
    creatureType: (actor) => {
      const type = at(actor.system, "details.type") ?? at(raceItem(actor), "system.type");
      return [at(type, textOf(at(type, "value")) === "custom" ? "custom" : "value"), at(type, "subtype")];
    },
    size: "traits.size",
  },
};

import { at, itemsOf, knownRace, nameOf, sumOf, textOf } from "../data.js";
import type { ActorData, Reader } from "../reader.js";

const raceItem = (actor: ActorData): unknown => itemsOf(actor, "race")[0];

/** A character's type is copied from the race at run time. */
const typeOf = (actor: ActorData): unknown =>
  at(actor.system, "details.type") ?? at(raceItem(actor), "system.type");

function race(actor: ActorData): unknown {
  const item = raceItem(actor);
  // Old worlds have a race's name where newer ones have an item's id.
  const name = nameOf(item) || textOf(at(actor.system, "details.race")).replace(/^\w{16}$/, "");
  // The subtype comes last, because a half-elf's is "elf".
  return knownRace(at(item, "system.identifier"), name, at(typeOf(actor), "subtype")) ?? name;
}

function creatureType(actor: ActorData): unknown[] {
  const type = typeOf(actor);
  return [at(type, at(type, "value") === "custom" ? "custom" : "value"), at(type, "subtype")];
}

export const dnd5e: Reader = {
  // A character's scores float above the sheet, so the field follows the saving throws below them.
  anchor: "[data-tab=details] .right > .top, .ability-scores",
  sources: {
    int: "abilities.int.value",
    wis: "abilities.wis.value",
    race,
    level: (actor) => sumOf(itemsOf(actor, "class").map((item) => at(item, "system.levels"))) || undefined,
    creatureType,
    size: "traits.size",
  },
};

import { at, textOf } from "../data.js";
import type { ActorData, Reader } from "../reader.js";

/** The ids in the system's own compendium, which are the same in every language. */
const ancestries: Record<string, string> = {
  "80h0XXptGDZvGAIZ": "dwarf",
  mpqXJtii4nj4ukKk: "elf",
  QG1lAZeLfBtXR6zh: "goblin",
  "0lJ8Pj0UPsbSSUTm": "half-orc",
  rglUPGtBSAAG3dhK: "halfling",
  w3gbUH2DOBxfZPHO: "human",
  "855WNm4l1T7S8akj": "kobold",
};

function race({ system, nameOf }: ActorData): unknown {
  const uuid = textOf(at(system, "ancestry"));
  return uuid && (ancestries[uuid.slice(-16)] ?? nameOf?.(uuid));
}

export const shadowdark: Reader = {
  anchor: ".abilities-grid",
  sources: { int: "abilities.int.value", wis: "abilities.wis.value", race, level: "level.value" },
};

import type { Stored } from "../../checks/storage/format.js";
import type { Overrides } from "../../checks/storage/overrides.js";
import { characterFields } from "../../rules/catalogue.js";
import type { Character } from "../../rules/character.js";
import type { Value } from "../../rules/field.js";
import { layered } from "../../rules/layers.js";
import { nest, readValues, valueAt } from "../../rules/values.js";
import { readActor } from "../../systems/index.js";
import type { ActorData, SheetData } from "../../systems/reader.js";
import { overridesInPlay } from "../storage/overrides.js";
import { dataPaths } from "../storage/paths.js";
import { currentFields } from "../storage/settings.js";
import { registeredValuesOf } from "./readers.js";

/** For a document in a compendium, Foundry gives its entry in the index. */
function nameOf(uuid: string): string | undefined {
  const name = valueAt(fromUuidSync(uuid), "name");
  return typeof name === "string" ? name : undefined;
}

export function actorDataOf({ name, type, system, items, statuses }: Actor): ActorData {
  return { name, type, system, items: items.contents, statuses: [...statuses], live: true, nameOf };
}

export const byPath = (character: Character | undefined): Map<string, Value> =>
  readValues(characterFields, character).accepted;

export const characterFrom = (sheet: Character, typed: Map<string, Value>): Character =>
  nest(layered([byPath(sheet), typed], currentFields()));

export interface Profile extends SheetData {
  /** What the game system's sheet gives. */
  sheet: Character;
  overrides: Stored<Overrides>;
}

export function profileOf(actor: Actor): Profile {
  const data = readActor(game.system.id, actorDataOf(actor), dataPaths(), registeredValuesOf(actor));
  const overrides = overridesInPlay(actor);
  const character = overrides.value ? characterFrom(data.character, byPath(overrides.value)) : data.character;
  return { ...data, character, sheet: data.character, overrides };
}

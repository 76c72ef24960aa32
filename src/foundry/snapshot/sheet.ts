import type { Stored } from "../../checks/storage/format.js";
import type { Overrides } from "../../checks/storage/overrides.js";
import { characterFields } from "../../rules/catalogue.js";
import type { Character } from "../../rules/character.js";
import type { Value } from "../../rules/field.js";
import { nest, readValues } from "../../rules/values.js";
import { readActor } from "../../systems/index.js";
import type { ActorData, SheetData } from "../../systems/reader.js";
import { overridesInPlay } from "../storage/overrides.js";
import { dataPaths } from "../storage/paths.js";

export function actorDataOf({ name, type, system, items, statuses }: Actor): ActorData {
  return { name, type, system, items: items.contents, statuses: [...statuses], live: true };
}

export const readSheet = (actor: Actor): SheetData =>
  readActor(game.system.id, actorDataOf(actor), dataPaths());

export const byPath = (character: Character | undefined): Map<string, Value> =>
  readValues(characterFields, character).accepted;

export interface Profile extends SheetData {
  /** By path: what the game system's sheet gives. */
  sheet: Map<string, Value>;
  overrides: Stored<Overrides>;
}

export function profileOf(actor: Actor): Profile {
  const data = readSheet(actor);
  const sheet = byPath(data.character);
  const overrides = overridesInPlay(actor);
  return { ...data, character: nest(new Map([...sheet, ...byPath(overrides.value)])), sheet, overrides };
}

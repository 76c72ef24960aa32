import type { Stored } from "../../checks/storage/format.js";
import type { Overrides } from "../../checks/storage/overrides.js";
import { characterFields } from "../../rules/catalogue.js";
import type { Character } from "../../rules/character.js";
import type { Value } from "../../rules/field.js";
import { layered } from "../../rules/layers.js";
import { chancePaths, givesChance, type ReadCharacter } from "../../rules/own-chances.js";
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

/** Reading a sheet rolls nothing. A reference that leads nowhere would count as 0, so it is refused as well. */
function evaluate(formula: string, actor: Actor, item: Item): number | undefined {
  // OSE's formulas name the two documents. Other systems' name what the item, or else the actor, gives to rolls.
  const data = { actor, item, ...actor.getRollData(), ...item.getRollData() };
  const filledIn = Roll.replaceFormulaData(formula, data);
  if (filledIn.includes("@")) return undefined;
  const roll = new Roll(filledIn);
  return roll.isDeterministic ? roll.evaluateSync().total : undefined;
}

export const actorDataOf = (actor: Actor): ActorData => ({
  name: actor.name,
  type: actor.type,
  system: actor.system,
  items: actor.items.contents,
  statuses: [...actor.statuses],
  live: true,
  nameOf,
  evaluate: (formula, item) => evaluate(formula, actor, item as Item),
});

export const byPath = (character: Character | undefined): Map<string, Value> =>
  readValues(characterFields, character).accepted;

export interface Profile extends SheetData {
  character: ReadCharacter;
  /** What the game system's sheet gives. */
  sheet: Character;
  overrides: Stored<Overrides>;
}

/** A sheet under what was typed. An unread skill matters only if the rules use it and nothing is typed in its place. */
export function withTyped(
  { sheet, unread: skills = [] }: Pick<Profile, "sheet" | "unread">,
  typed: Map<string, Value>,
): Pick<Profile, "character" | "unread"> {
  const fields = currentFields();
  const unread = skills.filter(
    ({ knack }) =>
      givesChance(knack, chancePaths(knack), fields) && !givesChance(knack, [...typed.keys()], fields),
  );
  const character: ReadCharacter = nest(layered([byPath(sheet), typed], fields));
  if (unread.length > 0) character.unread = unread.map(({ knack }) => knack);
  return { character, unread };
}

export function profileOf(actor: Actor): Profile {
  const registered = registeredValuesOf(actor);
  const data = readActor(game.system.id, actorDataOf(actor), dataPaths(), registered, currentFields());
  const overrides = overridesInPlay(actor);
  const read = { ...data, sheet: data.character, overrides };
  return { ...read, ...withTyped(read, byPath(overrides.value)) };
}

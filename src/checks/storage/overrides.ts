import { characterFields } from "../../rules/catalogue.js";
import type { Character } from "../../rules/character.js";
import { fieldByField, type Format } from "./format.js";
import { freeText } from "./preparation.js";

/** What users have typed for an actor, which beats what its sheet gives. */
export interface Overrides extends Character {
  /** The GM's words for how the creature sounds. */
  sound?: string;
}

export const overridesFormat: Format<Overrides> = {
  upgrades: [],
  read: fieldByField([...characterFields, freeText("sound")]),
};

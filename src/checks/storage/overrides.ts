import { characterFields } from "../../rules/catalogue.js";
import type { Character } from "../../rules/character.js";
import { score, type Field } from "../../rules/field.js";
import { valueAt } from "../../rules/values.js";
import { fieldByField, type Format } from "./format.js";
import { freeText } from "./preparation.js";

/** What users have typed for an actor, which beats what its sheet gives. */
export interface Overrides extends Character {
  /** The GM's words for how the creature sounds. */
  sound?: string;
}

/** Where the total that our dice gave for a field is noted. It is 0 once the field has been typed in. */
export const rollNotedAt = ({ path }: Field): string => `rolled.${path}`;

/** A value with no note at all cannot be told from a roll, which most of them were. */
export function wasRolled(overrides: Overrides | undefined, field: Field): boolean {
  const noted = valueAt(overrides, rollNotedAt(field));
  return field.rolled !== undefined && (noted === undefined || noted === valueAt(overrides, field.path));
}

const rollNotes = characterFields.filter(({ rolled }) => rolled).map((field) => score(rollNotedAt(field)));

export const overridesFormat: Format<Overrides> = {
  upgrades: [],
  read: fieldByField([...characterFields, ...rollNotes, freeText("sound")]),
};

import { boxesFor, type EditorBox } from "../../../checks/characters/boxes.js";
import { shortened } from "../../../checks/storage/text.js";
import { type Field, wholeNumber } from "../../../rules/field.js";
import { sum } from "../../../rules/roll-spec.js";
import { localize } from "../../language.js";
import { currentFields } from "../../storage/settings.js";

/** A limited view shows nothing. */
export const maySee = (actor: Actor): boolean => actor.testUserPermission(game.user, "OBSERVER");

/** Unlinked tokens share their actor's name, and differ in their own. */
export const shownName = (actor: Actor): string => shortened(actor.token?.name ?? actor.name);

/** What is typed in place of a roll must be something that those dice could show. */
const asDiceAllow = (field: Field): Field =>
  field.rolled ? { ...field, ...wholeNumber(field.path, field.rolled.length, sum(field.rolled)) } : field;

export function editorBoxes(): EditorBox[] {
  const fields = currentFields().filter(({ access }) => access !== "secret" || game.user.isGM);
  return boxesFor(fields.map(asDiceAllow), localize);
}

/** A player rolls a rolled value once, and can neither type over it nor type what would replace it. */
export function mayEdit(actor: Actor, { path, access, rolled }: Field): boolean {
  const replacesRoll = currentFields().some((field) => field.rolled && field.replacedBy === path);
  return game.user.isGM || (actor.isOwner && !access && !rolled && !replacesRoll);
}

import type { Character } from "../rules/character.js";
import type { Field } from "../rules/field.js";
import { valueAt } from "../rules/values.js";
import type { Kind } from "./kinds/index.js";

/** The inputs that a roll needs and the character lacks, for which the rules assume an ordinary value. */
export function assumedAmong(fields: Field[], character: Character, kind?: Kind): Field[] {
  const lacks = (path?: string): boolean => !path || valueAt(character, path) === undefined;
  const isUsed = (usedBy?: readonly string[]): boolean =>
    !usedBy || (kind ? usedBy.includes(kind) : usedBy.length > 0);
  return fields.filter(
    ({ path, assumed, replacedBy, rival, usedBy }) =>
      assumed !== undefined && isUsed(usedBy) && lacks(path) && lacks(replacedBy) && lacks(rival),
  );
}

import type { Character } from "../rules/character.js";
import type { Field } from "../rules/field.js";
import { valueAt } from "../rules/values.js";
import { kinds, type Kind } from "./order.js";

/** The inputs that a roll needs and the character lacks, for which the rules assume an ordinary value. */
export function assumedAmong(fields: Field[], character: Character, kind?: Kind): Field[] {
  const lacks = (path?: string): boolean => !path || valueAt(character, path) === undefined;
  return fields.filter(
    ({ path, assumed, replacedBy, usedBy = kinds }) =>
      assumed !== undefined &&
      usedBy.some((user) => user === (kind ?? user)) &&
      lacks(path) &&
      lacks(replacedBy),
  );
}

import type { Field } from "../../rules/field.js";
import { chancePaths, knackAt, type Knack, type ReadCharacter } from "../../rules/own-chances.js";
import { valueAt } from "../../rules/values.js";

const knackOf: Partial<Record<string, Knack>> = {
  listen: "listen",
  notice: "listen",
  doors: "doors",
  traps: "traps",
};

/**
 * The inputs that a roll needs and the character lacks, for which the rules assume an ordinary value.
 * A skill that is on the sheet and could not be worked out is one of them.
 */
export function assumedAmong(fields: Field[], character: ReadCharacter, kind?: string): Field[] {
  const lacks = (path?: string): boolean => !path || valueAt(character, path) === undefined;
  const lacksOtherDie = (knack?: Knack): boolean => lacks(knack && `onDie.${knack}`);
  const isUsed = (usedBy?: readonly string[]): boolean =>
    !usedBy || (kind ? usedBy.includes(kind) : usedBy.length > 0);
  const unread = (character.unread ?? [])
    .filter((knack) => !kind || knackOf[kind] === knack)
    .map((knack) => fields.find(({ path }) => chancePaths(knack).includes(path)));
  return fields.filter((field) => {
    const { path, assumed, replacedBy, usedBy } = field;
    const isMissing = lacks(path) && lacks(replacedBy) && lacksOtherDie(knackAt(path));
    const isNeeded = isUsed(usedBy) && (field.isNeeded?.(character, kind) ?? true);
    return unread.includes(field) || (assumed !== undefined && isNeeded && isMissing);
  });
}

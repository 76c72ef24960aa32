import { characterFields } from "../rules/catalogue.js";
import { percentage, type Field, type Value } from "../rules/field.js";
import { isBlank } from "../rules/values.js";
import { listOf, textOf, unlessItThrows } from "./data.js";
import type { SheetData } from "./reader.js";

export type SheetField = Pick<Field, "path" | "read" | "range">;

/** A text, or a list of them, in lower case. */
const wordsOf = (value: unknown): string =>
  [value, ...(unlessItThrows(() => listOf(value)) ?? [])].map(textOf).filter(Boolean).join(" ").toLowerCase();

const sizes = ["tiny", "small", "medium", "large", "huge"] as const;

/** Systems cut sizes as short as one letter. Gargantuan, colossal and immense are huge to the ear. */
function sizeOf(value: unknown): SheetData["size"] {
  const initial = wordsOf(value).charAt(0);
  return /[gci]/.test(initial) ? "huge" : sizes.find((size) => size.charAt(0) === initial);
}

/** All that a reader may give. */
export const sheetFields: SheetField[] = [
  ...characterFields,
  percentage("stealth"),
  { path: "creatureType", read: (value) => wordsOf(value) || undefined },
  { path: "size", read: sizeOf },
];

const byPath = new Map(sheetFields.map((field) => [field.path, field]));

export const sheetField = (path: string): SheetField | undefined => byPath.get(path);

/** Sheets start these at 0, and nobody who has the score or the skill leaves it there. */
const blankAtZero =
  /^(int|wis|iq|ht|per$|senses|hearNoise|findTraps|removeTraps|trapsSkill|perception|stealth|inSix)/;

export const isUnfilled = ({ path, read }: SheetField, found: unknown): boolean =>
  isBlank(found) || (blankAtZero.test(path) && read(found) === 0);

/** Undefined for what is blank or makes no sense. */
export const cleanValue = (field: SheetField, found: unknown): Value | undefined =>
  unlessItThrows(() => (isUnfilled(field, found) ? undefined : field.read(found)));

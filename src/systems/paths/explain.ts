import { wholeNumber, type Value } from "../../rules/field.js";
import { knacks } from "../../rules/own-chances.js";
import { chanceOn, valuesFor } from "../chances.js";
import { attempt, textOf } from "../data.js";
import type { ActorData, Found } from "../reader.js";
import { isUnfilled, sheetField, type SheetField } from "../sheet-fields.js";
import { follow } from "./follow.js";
import { ownScale, pathRow, scales, type Paths } from "./rows.js";

type PathProblem =
  | { reason: "notAPath" | "blank" | "group" }
  | { reason: "nothingThere"; endsAt: string }
  /** "unreadable" is for a field that takes text, or yes or no. */
  | { reason: "notANumber" | "unreadable"; found: string }
  | { reason: "outOfRange"; found: string; min: number; max: number };

/** With `faces`, the value is a chance at or under on that die. */
export type PathReading = { value: Value; faces?: number } | PathProblem;

function readFound(field: SheetField, found: unknown): PathReading {
  if (isUnfilled(field, found)) return { reason: "blank" };
  const value = field.read(found);
  if (value !== undefined) return { value };
  if (typeof found === "object") return { reason: "group" };
  const shown = String(found).slice(0, 40);
  if (!field.range) return { reason: "unreadable", found: shown };
  const number = parseFloat(shown);
  return number < field.range.min || number > field.range.max
    ? { reason: "outOfRange", found: shown, ...field.range }
    : { reason: "notANumber", found: shown };
}

function readPath(actor: ActorData, field: SheetField, paths: Paths): PathReading {
  const { path, scale } = pathRow(paths, field.path);
  const { found, endsAt } = follow(actor, path);
  // Some people type the value itself, such as "35%" or "2 in 6".
  if (endsAt !== undefined)
    return /^[\p{L}@_][^%]*$/u.test(textOf(path))
      ? { reason: "nothingThere", endsAt }
      : { reason: "notAPath" };
  const own = ownScale(field.path);
  if (!scale || scale === own) {
    const reading = readFound(field, found);
    return own === "inSix" && "value" in reading ? { ...reading, faces: 6 } : reading;
  }

  const [faces, comparison] = scales[scale];
  // A target to roll over is often written "14+".
  const reading = readFound(wholeNumber(field.path, 0, faces, "[%+]?"), found);
  const rolledLow = "value" in reading && chanceOn(faces, comparison, reading.value);
  if (!rolledLow) return reading;
  const { chance } = rolledLow;
  return own === "percent" ? { value: Math.round((100 * chance) / faces) } : { value: chance, faces };
}

/** What a field's typed path gives for this actor, or why it gives nothing. Undefined if none is typed. */
export function explainPath(actor: ActorData, field: string, paths: Paths): PathReading | undefined {
  const endsAt = textOf(paths[field]);
  const known = endsAt && sheetField(field);
  if (!known) return undefined;
  return attempt(() => readPath(actor, known, paths)) ?? { reason: "nothingThere", endsAt };
}

/** All that the typed paths give, by the path of the character's field. */
export function typedValues(actor: ActorData, paths: Paths): Found {
  const found: Found = {};
  for (const path of Object.keys(paths)) {
    const reading = explainPath(actor, path, paths);
    if (!reading || "reason" in reading) continue;
    const { value, faces } = reading;
    const knack = knacks.find((knack) => path === `inSix.${knack}`);
    Object.assign(
      found,
      knack && faces ? valuesFor(knack, { faces, chance: Number(value) }) : { [path]: value },
    );
  }
  return found;
}

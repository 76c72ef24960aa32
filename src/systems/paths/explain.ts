import { wholeNumber, type Value } from "../../rules/field.js";
import type { DieChance } from "../../rules/character.js";
import { knackAt } from "../../rules/own-chances.js";
import { readChance } from "../../rules/typed-text.js";
import { chanceOn, valuesFor } from "../chances.js";
import { textOf, unlessItThrows } from "../data.js";
import type { ActorData, Found } from "../reader.js";
import { isUnfilled, sheetField, type SheetField } from "../sheet-fields.js";
import { bare, follow } from "./follow.js";
import { ownScale, pathRow, scales, type Paths, type PathScale } from "./rows.js";

type PathProblem =
  | { reason: "notAPath" | "blank" | "group" }
  | { reason: "nothingThere"; endsAt: string }
  /** "unreadable" is for a field that takes text, or yes or no. */
  | { reason: "notANumber" | "unreadable" | "unknownRace"; found: string }
  | { reason: "outOfRange"; found: string; min: number; max: number };

/** With `faces`, the value is a chance at or under on that die. */
export type PathReading = { value: Value; faces?: number } | PathProblem;

function readFound(field: SheetField, found: unknown): PathReading {
  if (isUnfilled(field, found)) return { reason: "blank" };
  const value = field.read(found);
  const isUnknownRace = field.path === "race" && value === "other" && !/^other$/i.test(textOf(found));
  if (value !== undefined && !isUnknownRace) return { value };
  if (typeof found === "object") return { reason: "group" };
  const shown = String(found).slice(0, 40);
  if (isUnknownRace) return { reason: "unknownRace", found: shown };
  if (!field.range) return { reason: "unreadable", found: shown };
  const number = parseFloat(shown);
  return number < field.range.min || number > field.range.max
    ? { reason: "outOfRange", found: shown, ...field.range }
    : { reason: "notANumber", found: shown };
}

/** A text that names its own die, as "2 in 6" and "35%" do, is read on that die whatever the scale. */
function readOnScale(field: SheetField, found: unknown, scale: PathScale): DieChance | PathProblem {
  const [faces, operator] = scales[scale === "highD100" || !/%$/.test(textOf(found)) ? scale : "percent"];
  const typed = readChance(found);
  if (typed?.faces) return { faces: typed.faces, chance: typed.chance };
  // A target to roll over is often written "14+".
  const reading = readFound(wholeNumber(field.path, 0, faces, { after: "[%+]" }), typed?.chance ?? found);
  if ("reason" in reading) return reading;
  return chanceOn(faces, typed ? "<=" : operator, reading.value) ?? { reason: "blank" };
}

function readPath(actor: ActorData, field: SheetField, paths: Paths): PathReading {
  const { path, scale } = pathRow(paths, field.path);
  const { found, endsAt } = follow(actor, path);
  // Some people type the value itself, such as "35%" or "2 in 6".
  if (endsAt !== undefined)
    return /^[\d+-]|%$/.test(bare(path)) ? { reason: "notAPath" } : { reason: "nothingThere", endsAt };
  const isPercentage = ownScale(field.path) === "percent";
  if (!scale || (isPercentage && scale === "percent")) return readFound(field, found);
  const reading = readOnScale(field, found, scale);
  if ("reason" in reading) return reading;
  const { faces, chance } = reading;
  const keepsDie = !isPercentage || (field.path === "removeTraps" && faces !== 100);
  return keepsDie ? { value: chance, faces } : { value: Math.round((100 * chance) / faces) };
}

/** What a field's typed path gives for this actor, or why it gives nothing. Undefined if none is typed. */
export function explainPath(actor: ActorData, field: string, paths: Paths): PathReading | undefined {
  const endsAt = textOf(paths[field]);
  const known = endsAt && sheetField(field);
  if (!known) return undefined;
  return unlessItThrows(() => readPath(actor, known, paths)) ?? { reason: "nothingThere", endsAt };
}

/** All that the typed paths give, by the path of the character's field. */
export function typedValues(actor: ActorData, paths: Paths): Found {
  const found: Found = {};
  for (const path of Object.keys(paths)) {
    const reading = explainPath(actor, path, paths);
    if (!reading || "reason" in reading) continue;
    const { value, faces } = reading;
    const activity = path === "removeTraps" ? "disarm" : knackAt(path);
    Object.assign(
      found,
      activity && faces ? valuesFor(activity, { faces, chance: Number(value) }) : { [path]: value },
    );
  }
  return found;
}

/** What the race's path gives, if the rules know no such race. It may be an id, so any other source is better. */
export function unknownRace(actor: ActorData, paths: Paths): string | undefined {
  const reading = explainPath(actor, "race", paths);
  return reading && "reason" in reading && reading.reason === "unknownRace" ? reading.found : undefined;
}

import type { Field, Value } from "../rules/field.js";
import { layered } from "../rules/layers.js";
import { dieActivities } from "../rules/character.js";
import { flawIn } from "../rules/own-chances.js";
import { likelyRace } from "../rules/race.js";
import { nest } from "../rules/values.js";
import { at, textOf, unlessItThrows } from "./data.js";
import type { ActorData, Found, Reader, SheetData } from "./reader.js";
import { cleanValue, sheetField } from "./sheet-fields.js";

export function findWith(reader: Reader | undefined, actor: ActorData): Found {
  const found = Object.entries(reader?.sources ?? {}).map(([path, source]) => [
    path,
    unlessItThrows(() => (typeof source === "string" ? at(actor.system, source) : source(actor))),
  ]);
  return { ...Object.fromEntries(found), ...unlessItThrows(() => reader?.gather?.(actor)) };
}

export function validValues(found: Found): Map<string, Value> {
  const values = new Map<string, Value>();
  for (const [path, raw] of Object.entries(found)) {
    const field = sheetField(path);
    const value = field && cleanValue(field, raw);
    if (value !== undefined) values.set(path, value);
  }
  for (const activity of dieActivities) {
    const paths = [`onDie.${activity}.faces`, `onDie.${activity}.chance`];
    if (paths.some((path) => values.has(path)) && flawIn(nest(values), activity))
      paths.forEach((path) => values.delete(path));
  }
  return values;
}

/** Each layer beats those before it, wherever it has a value that makes sense. */
export function sheetDataOf(layers: Found[], fields: readonly Field[]): Omit<SheetData, "conditions"> {
  const values = [...layered(layers.map(validValues), fields)];
  const isExtra = ([path]: [string, Value]): boolean => /^(stealth|creatureType|size)$/.test(path);
  const text = textOf(layers.findLast((layer) => textOf(layer.race))?.race);
  const race = text && likelyRace(text);
  return {
    ...(race && { misspelt: { text, race } }),
    character: nest(values.filter((entry) => !isExtra(entry))),
    ...nest(values.filter(isExtra)),
  };
}

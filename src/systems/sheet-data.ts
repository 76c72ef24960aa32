import { characterFields } from "../rules/catalogue.js";
import { percentage, type Value } from "../rules/field.js";
import { isBlank, nest } from "../rules/values.js";
import { conditionsOf } from "./conditions.js";
import { at, attempt, listOf, textOf } from "./data.js";
import type { ActorData, Reader, SheetData } from "./reader.js";

type Found = Record<string, unknown>;

const fields = [...characterFields, percentage("stealth")];

/** Sheets start these at 0, and nobody who has the score or the skill leaves it there. */
const blankAtZero = /^(int|wis|iq|ht|hearNoise|findTraps|perception|stealth|inSix)/;

const sizes = ["tiny", "small", "medium", "large", "huge"] as const;

function find(actor: ActorData, reader: Reader | undefined): Found {
  const found = Object.entries(reader?.sources ?? {}).map(([path, source]) => [
    path,
    attempt(() => (typeof source === "string" ? at(actor.system, source) : source(actor))),
  ]);
  return { ...Object.fromEntries(found), ...attempt(() => reader?.gather?.(actor)) };
}

function validValues(found: Found): [string, Value][] {
  return fields.flatMap(({ path, read }): [string, Value][] => {
    const value = isBlank(found[path]) ? undefined : read(found[path]);
    return value === undefined || (value === 0 && blankAtZero.test(path)) ? [] : [[path, value]];
  });
}

/** A text, or a list of them, in lower case. */
const wordsOf = (value: unknown): string =>
  [value, ...(attempt(() => listOf(value)) ?? [])].map(textOf).filter(Boolean).join(" ").toLowerCase();

/** Systems cut sizes as short as one letter. Gargantuan and colossal are huge to the ear. */
function sizeOf(word: string): SheetData["size"] {
  const initial = word.charAt(0);
  if (initial === "g" || initial === "c") return "huge";
  return sizes.find((size) => size.charAt(0) === initial);
}

/** Each reader beats those before it, wherever it finds a value that makes sense. */
export function sheetDataOf(actor: ActorData, readers: (Reader | undefined)[]): SheetData {
  const layers = readers.map((reader) => find(actor, reader));
  const words = (key: string): string => layers.reduce((last, found) => wordsOf(found[key]) || last, "");
  const { stealth, ...character } = nest(layers.flatMap(validValues));
  const creatureType = words("creatureType");
  const size = sizeOf(words("size"));
  return {
    character,
    conditions: conditionsOf(actor),
    ...(creatureType && { creatureType }),
    ...(size && { size }),
    ...(typeof stealth === "number" && { stealth }),
  };
}

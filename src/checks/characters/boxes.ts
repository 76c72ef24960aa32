import type { Character } from "../../rules/character.js";
import type { Field, Value } from "../../rules/field.js";
import { chancePaths, flawIn, type Knack, knackAt, removalPaths } from "../../rules/own-chances.js";
import { chanceFor, readTypedChance, removalValues } from "../../rules/typed-chance.js";
import { readChance } from "../../rules/typed-text.js";
import { isBlank, valueAt } from "../../rules/values.js";
import { labelOf, readTyped } from "../controls.js";
import type { Localize } from "../language.js";
import { UserError } from "../user-error.js";

/** One control of the editor. It holds one field, or the chance for one task in whichever form it was typed. */
export interface EditorBox {
  field: Field;
  label: string;
  /** All that an entry here replaces. */
  paths: string[];
  /** What shows while there is no value anywhere. */
  assumed?: Value;
  /** What it shows of a character. */
  valueIn(character: Character | undefined): Value | undefined;
  /** An entry as values by path, of which a blank has none. One that makes no sense is refused. */
  read(entry: unknown): Map<string, Value>;
}

function fieldBox(field: Field, localize: Localize): EditorBox {
  return {
    field,
    label: labelOf(field, localize),
    paths: [field.path],
    assumed: field.assumed,
    valueIn: (character) => valueAt(character, field.path) as Value | undefined,
    read(entry) {
      const value = readTyped(field, entry, localize);
      return new Map(value === undefined ? [] : [[field.path, value]]);
    },
  };
}

function chanceBox(field: Field, knack: Knack, localize: Localize): EditorBox {
  const label = localize(`KEENEARS.Editor.chance.${knack}`);
  return {
    field,
    label,
    paths: chancePaths(knack),
    assumed: localize("KEENEARS.Paths.chance", { chance: String(field.assumed), faces: 6 }),
    valueIn(character = {}) {
      const { chance, faces } = chanceFor(knack, character) ?? {};
      if (chance === undefined) return undefined;
      return faces ? localize("KEENEARS.Paths.chance", { chance: String(chance), faces }) : `${chance}%`;
    },
    read(entry) {
      const values = isBlank(entry) ? new Map<string, Value>() : readTypedChance(knack, String(entry));
      if (values) return values;
      throw new UserError("KEENEARS.UserError.notAChance", { label, typed: String(entry).slice(0, 40) });
    },
  };
}

/** Remove Traps is a percentage, unless it is typed with its die or the sheet keeps it on one. */
function removalBox(field: Field, localize: Localize): EditorBox {
  const box = fieldBox(field, localize);
  return {
    ...box,
    paths: removalPaths,
    valueIn(character = {}) {
      const { chance, faces } = character.onDie?.disarm ?? {};
      if (character.removeTraps !== undefined || !faces || flawIn(character, "disarm"))
        return character.removeTraps;
      return localize("KEENEARS.Paths.chance", { chance: String(chance), faces });
    },
    read(entry) {
      const typed = readChance(entry);
      return typed?.faces ? removalValues(typed) : box.read(entry);
    },
  };
}

/** Where the rules have a chance in 6, its box stands for the thief's percentage and the other dice too. */
export function boxesFor(fields: Field[], localize: Localize): EditorBox[] {
  const boxes = fields.map((field) => {
    if (field.path === "removeTraps") return removalBox(field, localize);
    const knack = knackAt(field.path);
    return knack ? chanceBox(field, knack, localize) : fieldBox(field, localize);
  });
  return boxes.filter((box) => !boxes.some((other) => other !== box && other.paths.includes(box.field.path)));
}

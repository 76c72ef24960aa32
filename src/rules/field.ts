import { races, readRace } from "./race.js";

export type Value = number | boolean | string;

/** One input of a character or a situation. Validation, the editor and the dialog all follow from it. */
export interface Field {
  /** Where the value lives: "int", "traits.alertness", "onDie.listen.faces". */
  path: string;
  control: "number" | "checkbox" | "select";
  /** Makes a value clean, or gives undefined if it cannot be one of this field's. */
  read(value: unknown): Value | undefined;
  /** For a programmer: what `read` takes. */
  expects: string;
  range?: { min: number; max: number };
  choices?: readonly string[];
  /** What the rules use when the value is missing. */
  assumed?: Value;
  /** Another input that, when it is given, leaves this one unused. */
  replacedBy?: string;
  /** An input, or a group of them, that gives the same chance in another form. `layered` lets the later one win. */
  rival?: string;
  /** The checks that depend on it, if not all do. No other card needs to say that it was assumed. */
  usedBy?: readonly ("listen" | "doors" | "traps" | "notice")[];
  /** Only a GM may change a "gm" field, or so much as see a "secret" one. */
  access?: "gm" | "secret";
  /** Dice that give the value, rolled once in the open. */
  rolled?: number[];
  /** In a group check, each perceiver has their own. */
  personal?: boolean;
}

/** A number as people type it, or as an Active Effect leaves it: " 12 ", "+2", "−1", "3,0". */
function readNumber(value: unknown, suffix: string): unknown {
  if (typeof value !== "string") return value;
  const typed = new RegExp(`^([+-]?) ?(\\d+)(?:[.,]0{1,2})? ?${suffix}$`);
  const [, sign, digits] = typed.exec(value.normalize("NFKC").trim().replace(/[−–]/, "-")) ?? [];
  if (!digits) return value;
  // Subtracting from 0, unlike negating, never gives -0.
  return sign === "-" ? 0 - Number(digits) : Number(digits);
}

export function wholeNumber(path: string, min: number, max: number, suffix = ""): Field {
  function read(value: unknown): number | undefined {
    const number = readNumber(value, suffix);
    return typeof number === "number" && Number.isInteger(number) && number >= min && number <= max
      ? number
      : undefined;
  }
  return {
    path,
    control: "number",
    range: { min, max },
    expects: `a whole number from ${min} to ${max}`,
    read,
  };
}

export const score = (path: string): Field => wholeNumber(path, 0, 100);

/** The level of a disadvantage, which people also type as its penalty: "-3". */
export function penaltyLevel(path: string): Field {
  const field = score(path);
  return {
    ...field,
    read: (value) => field.read(typeof value === "string" ? value.replace(/^\s*[-−–](?= ?\d)/, "") : value),
  };
}

export const percentage = (path: string): Field => wholeNumber(path, 0, 200, "%?");

export const bonus = (path: string): Field => wholeNumber(path, -50, 50);

function readBoolean(value: unknown): boolean | undefined {
  if (value === true || value === "true") return true;
  if (value === false || value === "false") return false;
  return undefined;
}

export const toggle = (path: string): Field => ({
  path,
  control: "checkbox",
  expects: "true or false",
  read: readBoolean,
});

const squeeze = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");

export const choice = (path: string, choices: readonly string[]): Field => ({
  path,
  control: "select",
  choices,
  expects: `one of ${choices.join(", ")}`,
  read: (value) => choices.find((option) => typeof value === "string" && squeeze(option) === squeeze(value)),
});

export const race = (path: string): Field => ({
  ...choice(path, races),
  expects: "text",
  read: (value) => (typeof value === "string" ? readRace(value) : undefined),
});

import type { Character } from "./character.js";
import { races, readRace } from "./race.js";
import { readBoolean, readChance, readNumber, type Around } from "./typed-text.js";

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
  /** The checks that depend on it, if not all do. No other card needs to say that it was assumed. */
  usedBy?: readonly ("listen" | "doors" | "traps" | "notice")[];
  /** Whether this kind of check, or else any, may depend on it, where that varies from character to character. */
  isNeeded?(character: Character, kind?: string): boolean;
  /** Only a GM may change a "gm" field, or so much as see a "secret" one. */
  access?: "gm" | "secret";
  /** Dice that give the value, rolled once in the open. */
  rolled?: number[];
  /** In a group check, each perceiver has their own. */
  personal?: boolean;
}

export function wholeNumber(path: string, min: number, max: number, around?: Around): Field {
  function read(value: unknown): number | undefined {
    const number = readNumber(value, around);
    return number !== undefined && number >= min && number <= max ? number : undefined;
  }
  return {
    path,
    control: "number",
    range: { min, max },
    expects: `a whole number from ${min} to ${max}`,
    read,
  };
}

export const score = (path: string, around?: Around): Field => wholeNumber(path, 0, 100, around);

/** The level of a disadvantage, which people also type as its penalty: "-3". */
export const penaltyLevel = (path: string): Field => score(path, { before: "-(?= ?\\d)" });

export const percentage = (path: string): Field => wholeNumber(path, 0, 200, { after: "%" });

/** A thief's skill, which some games give on a die: "2 in 6" is the nearest whole percentage. */
export function thiefSkill(path: string): Field {
  const field = percentage(path);
  function read(value: unknown): Value | undefined {
    const { chance = 0, faces } = readChance(value) ?? {};
    return field.read(faces ? Math.round((100 * chance) / faces) : value);
  }
  return { ...field, read };
}

export function chanceInSix(path: string): Field {
  const field = wholeNumber(path, 0, 6);
  function read(value: unknown): Value | undefined {
    const { chance, faces = 6 } = readChance(value) ?? {};
    return faces === 6 ? field.read(chance ?? value) : undefined;
  }
  return { ...field, expects: `${field.expects}, or a chance such as "2 in 6"`, read };
}

export const bonus = (path: string): Field => wholeNumber(path, -50, 50);

export const toggle = (path: string): Field => ({
  path,
  control: "checkbox",
  expects: "true or false",
  read: readBoolean,
});

const squeeze = (text: string): string => text.toLowerCase().replace(/[\s_\p{Pd}]/gu, "");

/** The option that was meant, whatever its case, gaps and hyphens. */
export const readChoice = <Option extends string>(
  options: readonly Option[],
  value: unknown,
): Option | undefined =>
  options.find((option) => typeof value === "string" && squeeze(option) === squeeze(value));

export const choice = (path: string, choices: readonly string[]): Field => ({
  path,
  control: "select",
  choices,
  expects: `one of ${choices.join(", ")}`,
  read: (value) => readChoice(choices, value),
});

export const race = (path: string): Field => ({
  ...choice(path, races),
  expects: "text",
  read: (value) => (typeof value === "string" ? readRace(value) : undefined),
});

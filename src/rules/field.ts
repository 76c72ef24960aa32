import * as v from "valibot";
import { races, readRace } from "./race.js";

export type Value = number | boolean | string;

/** One input of a character or a situation. Validation, the editor and the dialog all follow from it. */
export interface Field {
  /** Where the value lives, at most two deep: "int", "traits.alertness". */
  path: string;
  control: "number" | "checkbox" | "select";
  schema: v.GenericSchema<unknown, Value>;
  range?: { min: number; max: number };
  choices?: readonly string[];
  /** What the rules use when the value is missing. */
  assumed?: Value;
  /** Another input that, when it is given, leaves this one unused. */
  replacedBy?: string;
  /** No roll depends on it, so no card needs to say that it was assumed. */
  sheetOnly?: boolean;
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
  return digits ? Number(sign + digits) + 0 : value;
}

export function wholeNumber(path: string, min: number, max: number, suffix = ""): Field {
  const message = `must be a whole number from ${min} to ${max}`;
  const schema = v.pipe(
    v.unknown(),
    v.transform((value) => readNumber(value, suffix)),
    v.number(message),
    v.check((value) => Number.isInteger(value) && value >= min && value <= max, message),
  );
  return { path, control: "number", range: { min, max }, schema };
}

export const score = (path: string): Field => wholeNumber(path, 0, 100);

export const percentage = (path: string): Field => wholeNumber(path, 0, 200, "%?");

export const bonus = (path: string): Field => wholeNumber(path, -50, 50);

export function toggle(path: string): Field {
  const schema = v.pipe(
    v.unknown(),
    v.transform((value) => (value === "true" || value === "false" ? value === "true" : value)),
    v.boolean("must be true or false"),
  );
  return { path, control: "checkbox", schema };
}

export function choice(path: string, choices: readonly string[]): Field {
  const message = `must be one of ${choices.join(", ")}`;
  const squeeze = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");
  const schema = v.pipe(
    v.string(message),
    v.transform((text) => choices.find((option) => squeeze(option) === squeeze(text)) ?? text),
    v.picklist(choices, message),
  );
  return { path, control: "select", choices, schema };
}

export function race(path: string): Field {
  const schema = v.pipe(v.string("must be text"), v.transform(readRace));
  return { path, control: "select", choices: races, schema };
}

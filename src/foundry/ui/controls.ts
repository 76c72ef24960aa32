import { Refusal } from "../../checks/words.js";
import type { Field, Value } from "../../rules/field.js";
import { isBlank } from "../../rules/values.js";
import { words } from "../words.js";

export const labelOf = ({ path }: Field): string => words(`KEENEARS.Field.${path}`);

export function shownValue({ path, control }: Field, value: Value): string {
  if (control === "checkbox") return words(value ? "KEENEARS.Yes" : "KEENEARS.No");
  return control === "select" ? words(`KEENEARS.Choice.${path}.${value}`) : String(value);
}

interface ControlOptions {
  name?: string;
  value?: Value;
  /** What applies while the control is left blank. */
  fallback?: Value;
  disabled?: boolean;
}

/** What the `control` partial draws. */
export function controlFor(
  field: Field,
  { name = field.path, value, fallback, disabled }: ControlOptions = {},
): object {
  const placeholder = fallback === undefined ? "" : shownValue(field, fallback);
  const choices = field.choices?.map((choice) => ({
    value: choice,
    label: shownValue(field, choice),
    selected: choice === value,
  }));
  const blank = { value: "", label: placeholder ? `(${placeholder})` : words("KEENEARS.Choice.none") };
  return {
    name,
    label: labelOf(field),
    control: field.control,
    value: value ?? "",
    checked: value ?? fallback ?? false,
    placeholder,
    choices: choices && [blank, ...choices],
    disabled,
  };
}

/** A typed value made clean, or undefined for a blank. Anything else is refused with what is expected. */
export function readTypedValue(field: Field, typed: unknown): Value | undefined {
  if (isBlank(typed)) return undefined;
  const value = field.read(typed);
  if (value !== undefined) return value;
  const data = { label: labelOf(field), typed: String(typed).slice(0, 40), ...field.range };
  throw new Refusal(`KEENEARS.Refusal.${field.range ? "notANumber" : "notAChoice"}`, data);
}

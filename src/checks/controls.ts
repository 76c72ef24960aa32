import type { Field, Value } from "../rules/field.js";
import { isBlank } from "../rules/values.js";
import type { Localize } from "./language.js";
import { unique } from "./lists.js";
import { UserError } from "./user-error.js";

/** What the `input` partial draws: a checkbox, a list of choices, or else a text box. */
export interface ControlContext {
  name: string;
  label: string;
  checkbox?: { checked: boolean };
  choices?: { value: string; label: string; selected: boolean }[];
  value?: string;
  placeholder?: string;
  /** Has the browser check the number, where we never see it before it is saved. */
  range?: Field["range"];
  disabled?: boolean;
  autofocus?: boolean;
}

/** What the `button` partial draws. */
export interface ButtonContext {
  action: string;
  icon: string;
  label: string;
  /** Given one, only the icon shows, and the label is for screen readers. */
  tooltip?: string;
  /** Its `data-` attributes, which the action gets. */
  data?: Record<string, string | number>;
}

/** The controls that a dialog keeps one click away. */
export interface FoldContext {
  /** It names whatever is set in it. */
  summary: string;
  isSet: boolean;
  controls: ControlContext[];
}

export const holdsValue = ({ checkbox, choices, value }: ControlContext): boolean =>
  checkbox?.checked ?? Boolean((choices?.find(({ selected }) => selected)?.value ?? value)?.trim());

/** `others` name what else is set in it. */
export function foldOf(controls: ControlContext[], localize: Localize, others: string[] = []): FoldContext {
  const set = unique([...controls.filter(holdsValue).map(({ label }) => label), ...others]);
  return {
    summary: [localize("KEENEARS.Preparation.more"), ...set].join(" · "),
    isSet: set.length > 0,
    controls,
  };
}

interface ControlOptions {
  name?: string;
  value?: Value;
  /** What applies while the control is left blank. */
  fallback?: Value;
  disabled?: boolean;
}

export const labelOf = ({ path }: Pick<Field, "path">, localize: Localize): string =>
  localize(`KEENEARS.Field.${path}`);

export function shownValue({ path, control }: Field, value: Value, localize: Localize): string {
  if (control === "checkbox") return localize(value ? "KEENEARS.Yes" : "KEENEARS.No");
  return control === "select" ? localize(`KEENEARS.Choice.${path}.${value}`) : String(value);
}

export function controlFor(
  field: Field,
  { name = field.path, value, fallback, disabled }: ControlOptions,
  localize: Localize,
): ControlContext {
  const control = { name, label: labelOf(field, localize), disabled };
  if (field.control === "checkbox")
    return { ...control, checkbox: { checked: (value ?? fallback) === true } };
  const placeholder = fallback === undefined ? "" : shownValue(field, fallback, localize);
  if (!field.choices) return { ...control, value: String(value ?? ""), placeholder };
  const blank = { value: "", label: placeholder ? `(${placeholder})` : localize("KEENEARS.Choice.none") };
  const choices = field.choices.map((choice) => ({
    value: choice,
    label: shownValue(field, choice, localize),
  }));
  return {
    ...control,
    choices: [blank, ...choices].map((choice) => ({ ...choice, selected: choice.value === (value ?? "") })),
  };
}

/** A typed value made clean, or undefined for a blank. Anything else is refused with what is expected. */
export function readTyped(field: Field, typed: unknown, localize: Localize): Value | undefined {
  if (isBlank(typed)) return undefined;
  const value = field.read(typed);
  if (value !== undefined) return value;
  const data = { label: labelOf(field, localize), typed: String(typed).slice(0, 40), ...field.range };
  throw new UserError(`KEENEARS.UserError.${field.range ? "notANumber" : "notAChoice"}`, data);
}

import { escapeHTML } from "../dom.js";
import type { Data } from "../world/types.js";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** The id of each sheet, HUD or configuration form that has been submitted, even with nothing to save. */
export const submissions: string[] = [];

function valueOf(control: Control): unknown {
  const type = control.dataset.dtype ?? (["number", "range"].includes(control.type) ? "Number" : "String");
  if (control.type === "checkbox") return (control as HTMLInputElement).checked;
  if (type === "Number") return control.value === "" ? null : Number(control.value);
  if (type === "Boolean") return control.value === "true";
  return type === "JSON" ? JSON.parse(control.value) : control.value;
}

/** Every named, enabled control, whoever added it (types: FormDataExtended; community wiki: adding inputs). */
function readForm(form: HTMLElement): Data {
  const controls = [...form.querySelectorAll<Control>(":is(input, select, textarea)[name]:enabled")];
  const counted = controls.filter((control) => control.type !== "radio" || control.matches(":checked"));
  return Object.fromEntries(counted.map((control) => [control.name, valueOf(control)]));
}

export function onSubmit(
  form: HTMLElement,
  events: string[],
  save: (data: Data) => unknown,
  id = form.id,
): void {
  for (const type of events) {
    form.addEventListener(type, (event) => {
      event.preventDefault();
      submissions.push(id);
      save(readForm(form));
    });
  }
}

export type Field = {
  name: string;
  label: string;
  value: unknown;
  hint?: string;
  choices?: Record<string, string>;
  /** Types: SettingConfig#range. */
  range?: { min: number; max: number; step: number };
};
let lastId = 0;

/** The markup of foundry.applications.fields.createFormGroup (types). The value's type picks the control. */
export function formGroup({ name, label, value, hint, choices, range }: Field): string {
  const id = `field-${++lastId}`;
  const isNumber = typeof value === "number";
  const common = `id="${id}" name="${escapeHTML(name)}" ${isNumber ? 'data-dtype="Number"' : ""}`;
  const options = Object.entries(choices ?? {}).map(
    ([key, text]) =>
      `<option value="${escapeHTML(key)}" ${key === String(value) ? "selected" : ""}>${escapeHTML(text)}</option>`,
  );
  const limits = range ? `min="${range.min}" max="${range.max}" step="${range.step}"` : 'step="any"';
  let control = `<input ${common} type="${isNumber ? "number" : "text"}" ${limits} value="${escapeHTML(value ?? "")}">`;
  if (typeof value === "boolean") control = `<input ${common} type="checkbox" ${value ? "checked" : ""}>`;
  if (choices) control = `<select ${common}>${options.join("")}</select>`;
  return `<div class="form-group"><label for="${id}">${escapeHTML(label)}</label>
    <div class="form-fields">${control}</div>${hint ? `<p class="hint">${escapeHTML(hint)}</p>` : ""}</div>`;
}

export const FOOTER = `<footer class="form-footer" data-application-part="footer">
  <button type="submit"><i class="fa-solid fa-floppy-disk" inert></i> Save Changes</button></footer>`;

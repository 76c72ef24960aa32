import { readTyped } from "../../../checks/controls.js";
import { withinLimit } from "../../../checks/text.js";
import { UserError } from "../../../checks/user-error.js";
import type { Field, Value } from "../../../rules/field.js";
import { valueAt } from "../../../rules/values.js";
import { rollInTheOpen } from "../../chat/open-rolls.js";
import { localize } from "../../language.js";
import { explain, messageOf } from "../../report.js";
import { profileOf } from "../../snapshot/sheet.js";
import { overridesAtSource, resetOverrides, writeOverride } from "../../storage/overrides.js";
import { template } from "../../templates.js";
import { openApp } from "../application.js";
import { valueOf, type Control } from "../dom.js";
import { editorFields, shownName } from "./access.js";
import { editorContext, type EditorContext, type Unsaved } from "./context.js";

const fieldAt = (path?: string): Field | undefined => editorFields().find((field) => field.path === path);

/** Null for nothing. A box that is ticked as the sheet has it stores nothing either, and so goes on following the sheet. */
function entryIn(control: Control, actor: Actor): Value | null {
  const field = fieldAt(control.name);
  if (!field) return withinLimit(control.value) || null;
  const value = readTyped(field, valueOf(control), localize) ?? null;
  return value === (valueAt(profileOf(actor).sheet, field.path) === true) ? null : value;
}

export function openEditor(actor: Actor, parent?: object): Promise<void> {
  const unsaved: Unsaved = { drafts: new Map(), refusals: new Map() };
  const { drafts, refusals } = unsaved;
  const storedAt = (path: string): unknown => valueAt(overridesAtSource(actor).value, path) ?? null;

  function forget(path = ""): void {
    drafts.delete(path);
    refusals.delete(path);
  }

  /** An entry that makes no sense stays in its box, to be mended. One that Foundry refuses gives way to what is stored. */
  async function save(control: Control): Promise<void> {
    const { name } = control;
    try {
      const value = entryIn(control, actor);
      try {
        await writeOverride(actor, name, value);
      } finally {
        forget(name);
        if (control.type === "text") control.value = String(storedAt(name) ?? "");
      }
      if (storedAt(name) !== value) throw new UserError("KEENEARS.Error.notWritten");
    } catch (error) {
      refusals.set(name, error instanceof UserError ? explain(error) : messageOf(error));
    }
  }

  function rollFor(path: string | undefined, reroll: boolean): Promise<void> | undefined {
    const field = fieldAt(path);
    forget(path);
    return field && rollInTheOpen([{ actor, name: shownName(actor), field }], reroll);
  }

  return openApp(
    {
      template: template<EditorContext>("editor"),
      title: "KEENEARS.Editor.title",
      width: 600,
      context: () => editorContext(actor, unsaved),
      input(control) {
        forget(control.name);
        // Typing that comes back to what is stored sets off no change, and must leave no draft behind.
        if (valueOf(control) !== String(storedAt(control.name) ?? ""))
          drafts.set(control.name, valueOf(control));
      },
      change: save,
      hasRefused: () => refusals.size > 0,
      actions: {
        reset({ path = "" }) {
          forget(path);
          return writeOverride(actor, path, null);
        },
        resetFault: () => resetOverrides(actor),
        roll: ({ path }) => rollFor(path, false),
        reroll: ({ path }) => rollFor(path, true),
      },
    },
    parent,
  );
}

import type { EditorBox } from "../../../checks/characters/boxes.js";
import { rollNotedAt } from "../../../checks/storage/overrides.js";
import { withinLimit } from "../../../checks/storage/text.js";
import { UserError } from "../../../checks/user-error.js";
import type { Value } from "../../../rules/field.js";
import { valueAt } from "../../../rules/values.js";
import { explain, messageOf } from "../../report.js";
import { profileOf } from "../../snapshot/sheet.js";
import { type Changes, overridesAtSource, resetOverrides, writeOverrides } from "../../storage/overrides.js";
import { template } from "../../templates.js";
import { openApp } from "../application.js";
import { type Control, valueOf } from "../dom.js";
import { rollInTheOpen } from "../open-rolls.js";
import { editorBoxes, shownName } from "./access.js";
import { editorContext, type EditorContext, type Unsaved } from "./context.js";
import { onSheet } from "./values.js";

const boxAt = (path?: string): EditorBox | undefined =>
  editorBoxes().find(({ field }) => field.path === path);

/** Puts these values in a box, and clears whatever else it held. */
function changesTo(actor: Actor, { field, paths }: EditorBox, values = new Map<string, Value>()): Changes {
  const { value: stored, fault } = overridesAtSource(actor);
  const held = paths.filter(
    (path) => path === field.path || valueAt(stored, path) !== undefined || fault?.fields.includes(path),
  );
  return {
    ...Object.fromEntries([...held.map((path) => [path, null]), ...values]),
    ...(field.rolled && { [rollNotedAt(field)]: 0 }),
  };
}

/** A box that is ticked as the sheet has it stores nothing, and so goes on following the sheet. */
function entryIn(control: Control, actor: Actor): Changes {
  const box = boxAt(control.name);
  if (!box) return { [control.name]: withinLimit(control.value) || null };
  const entry = valueOf(control);
  const isAsOnSheet = entry === (onSheet(box, profileOf(actor)) === true);
  return changesTo(actor, box, isAsOnSheet ? undefined : box.read(entry));
}

export function openEditor(actor: Actor, parent?: object): Promise<void> {
  const unsaved: Unsaved = { drafts: new Map(), refusals: new Map() };
  const { drafts, refusals } = unsaved;
  const storedAt = (path: string): unknown => valueAt(overridesAtSource(actor).value, path) ?? null;
  const shownAt = (path: string): string =>
    String(boxAt(path)?.valueIn(overridesAtSource(actor).value) ?? storedAt(path) ?? "");

  function forget(path = ""): void {
    drafts.delete(path);
    refusals.delete(path);
  }

  /** An entry that makes no sense stays in its box, to be mended. One that Foundry refuses gives way to what is stored. */
  async function save(control: Control): Promise<void> {
    const { name } = control;
    try {
      const changes = entryIn(control, actor);
      try {
        await writeOverrides(actor, changes);
      } finally {
        forget(name);
        if (control.type === "text") control.value = shownAt(name);
      }
      if (Object.entries(changes).some(([path, value]) => storedAt(path) !== value))
        throw new UserError("KEENEARS.Error.notWritten");
    } catch (error) {
      refusals.set(name, error instanceof UserError ? explain(error) : messageOf(error));
    }
  }

  function rollFor(path: string | undefined, reroll: boolean): Promise<void> | undefined {
    const field = boxAt(path)?.field;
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
        if (valueOf(control) !== shownAt(control.name)) drafts.set(control.name, valueOf(control));
      },
      change: save,
      hasRefused: () => refusals.size > 0,
      actions: {
        reset({ path }) {
          const box = boxAt(path);
          forget(path);
          return box && writeOverrides(actor, changesTo(actor, box));
        },
        resetFault: () => resetOverrides(actor),
        roll: ({ path }) => rollFor(path, false),
        reroll: ({ path }) => rollFor(path, true),
      },
    },
    parent,
  );
}

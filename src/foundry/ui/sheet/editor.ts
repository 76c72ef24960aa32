import { withinLimit } from "../../../checks/preparation.js";
import { fieldsInForce } from "../../../rules/catalogue.js";
import type { Field, Value } from "../../../rules/field.js";
import { isBlank, nest } from "../../../rules/values.js";
import { profileOf, typedAtSource, writeTyped } from "../../actors.js";
import { rollInTheOpen } from "../../open-rolls.js";
import { rulesInForce } from "../../settings.js";
import { controlFor, labelOf, readTypedValue, shownValue } from "../controls.js";
import { valueOf, type Control } from "../dom.js";
import { openPanel } from "../panel.js";
import { figuresOf } from "./figures.js";

/** A limited view shows nothing. */
export const maySee = (actor: Actor): boolean => actor.testUserPermission(game.user, "OBSERVER");

const visibleFields = (): Field[] =>
  fieldsInForce(rulesInForce()).filter(({ access }) => access !== "secret" || game.user.isGM);

/** A player rolls a rolled value once, and cannot type over it. */
const mayEdit = (actor: Actor, { access, rolled }: Field): boolean =>
  game.user.isGM || (actor.isOwner && !access && !rolled);

function viewOf(actor: Actor, drafts: Map<string, Value | undefined>): object {
  const { sheet, typed: inPlay } = profileOf(actor);
  const source = typedAtSource(actor);
  const values = new Map([...sheet, ...inPlay.accepted]);
  for (const [path, draft] of drafts) {
    const value = draft ?? sheet.get(path);
    if (value === undefined) values.delete(path);
    else values.set(path, value);
  }

  function inputOf(field: Field): object {
    const { path, assumed, rolled } = field;
    const [typed, affected] = [source.accepted.get(path), inPlay.accepted.get(path)];
    const rejected = source.rejected.some((other) => other.path === path);
    const editable = mayEdit(actor, field) && !source.fault;
    const origins = {
      damaged: rejected,
      rolled: rolled && typed !== undefined,
      typed: typed !== undefined,
      sheet: sheet.has(path),
      assumed: assumed !== undefined,
    };
    return {
      path,
      label: labelOf(field),
      control: controlFor(field, { value: typed, fallback: sheet.get(path) ?? assumed, disabled: !editable }),
      origin: Object.entries(origins).find(([, applies]) => applies)?.[0],
      affected: affected !== undefined && affected !== typed && shownValue(field, affected),
      mayReset: editable && (typed !== undefined || rejected),
      mayRoll: rolled && !source.fault && (game.user.isGM || (actor.isOwner && typed === undefined)),
      reroll: typed !== undefined,
    };
  }

  return {
    ...figuresOf(nest(values)),
    name: actor.name,
    rules: rulesInForce(),
    fault: source.fault,
    inputs: visibleFields().map(inputOf),
    isGM: game.user.isGM,
    sound: source.sound,
  };
}

export function openEditor(actor: Actor, parent?: object): Promise<void> {
  /** What is being typed, so that the figures follow before it is saved. */
  const drafts = new Map<string, Value | undefined>();
  const fieldAt = (path?: string): Field | undefined => visibleFields().find((field) => field.path === path);

  async function save(control: Control): Promise<void> {
    const { name, value } = control;
    if (name === "sound") return writeTyped(actor, name, withinLimit(value) || null);
    const field = fieldAt(name);
    if (!field) return;
    try {
      await writeTyped(actor, name, readTypedValue(field, valueOf(control)) ?? null);
    } finally {
      drafts.delete(name);
      if (field.control === "number") control.value = String(typedAtSource(actor).accepted.get(name) ?? "");
    }
  }

  return openPanel(
    {
      name: "editor",
      title: "KEENEARS.Editor.title",
      width: 540,
      context: () => (maySee(actor) ? viewOf(actor, drafts) : {}),
      input(control) {
        const typed = valueOf(control);
        drafts.set(control.name, isBlank(typed) ? undefined : fieldAt(control.name)?.read(typed));
      },
      change: save,
      actions: {
        reset: ({ path = "" }) => writeTyped(actor, path, null),
        roll({ path, reroll }) {
          const field = fieldAt(path);
          return field && rollInTheOpen([{ actor, name: actor.name, field }], reroll === "true");
        },
      },
    },
    parent,
  );
}

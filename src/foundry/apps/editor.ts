import {
  controlFor,
  labelOf,
  readTyped,
  shownValue,
  type ButtonContext,
  type ControlContext,
} from "../../checks/controls.js";
import { faultContext, type FaultContext } from "../../checks/faults.js";
import { present } from "../../checks/lists.js";
import { isLocked, type Stored } from "../../checks/storage/format.js";
import type { Overrides } from "../../checks/storage/overrides.js";
import { withinLimit } from "../../checks/text.js";
import type { Character } from "../../rules/character.js";
import type { Field, Value } from "../../rules/field.js";
import { isBlank, nest, valueAt } from "../../rules/values.js";
import { rollInTheOpen } from "../chat/open-rolls.js";
import { localize } from "../language.js";
import { byPath, profileOf, type Profile } from "../snapshot/sheet.js";
import { overridesAtSource, resetOverrides, writeOverride } from "../storage/overrides.js";
import { currentFields, rulesInForce } from "../storage/settings.js";
import { template } from "../templates.js";
import { openApp } from "./application.js";
import { valueOf, type Control } from "./dom.js";
import { figuresOf, type ShownFigure } from "./figures.js";

interface InputContext {
  path: string;
  control: ControlContext;
  facts: string[];
  roll?: ButtonContext;
  reset?: ButtonContext;
}

interface EditorContext {
  /** Absent for someone who may no longer see the actor. */
  sheet?: {
    name: string;
    rules: string;
    figures: ShownFigure[];
    problems: string[];
    fault?: FaultContext;
    inputs: InputContext[];
    sound?: { value: string; disabled: boolean };
  };
}

/** By path, what is being typed, so that the figures follow before it is saved. */
type Drafts = Map<string, string | boolean>;

/** A limited view shows nothing. */
export const maySee = (actor: Actor): boolean => actor.testUserPermission(game.user, "OBSERVER");

const visibleFields = (): Field[] =>
  currentFields().filter(({ access }) => access !== "secret" || game.user.isGM);

/** A player rolls a rolled value once, and cannot type over it. */
const mayEdit = (actor: Actor, { access, rolled }: Field): boolean =>
  game.user.isGM || (actor.isOwner && !access && !rolled);

function inputContext(
  actor: Actor,
  { sheet, overrides }: Profile,
  source: Stored<Overrides>,
  field: Field,
  drafts: Drafts,
): InputContext {
  const { path, assumed, rolled } = field;
  const [typed, affected] = [source, overrides].map(({ value }) => valueAt(value, path) as Value | undefined);
  const rejected = source.fault?.fields.includes(path);
  const editable = mayEdit(actor, field) && !isLocked(source);
  const [origin] = present(
    rejected && ("damaged" as const),
    typed !== undefined && (rolled ? ("rolled" as const) : ("typed" as const)),
    sheet.has(path) && ("sheet" as const),
    assumed !== undefined && ("assumed" as const),
  );
  const mayRoll = rolled && !isLocked(source) && (game.user.isGM || (actor.isOwner && typed === undefined));
  const roll = {
    action: typed === undefined ? "roll" : "reroll",
    icon: "dice",
    label: localize(typed === undefined ? "KEENEARS.Check.roll" : "KEENEARS.Editor.reroll"),
    data: { path },
  };
  const reset = {
    action: "reset",
    icon: "rotate-left",
    label: localize("KEENEARS.Editor.resetOne", { label: labelOf(field, localize) }),
    tooltip: localize("KEENEARS.Editor.reset"),
    data: { path },
  };
  return {
    path,
    control: controlFor(
      field,
      { value: drafts.get(path) ?? typed, fallback: sheet.get(path) ?? assumed, disabled: !editable },
      localize,
    ),
    facts: present(
      origin && localize(`KEENEARS.Editor.origin.${origin}`),
      affected !== undefined &&
        affected !== typed &&
        localize("KEENEARS.Editor.affected", { value: shownValue(field, affected, localize) }),
    ),
    roll: mayRoll ? roll : undefined,
    reset: editable && (typed !== undefined || rejected) ? reset : undefined,
  };
}

function withDrafts({ character, sheet }: Profile, drafts: Drafts): Character {
  const values = byPath(character);
  for (const { path, read } of visibleFields().filter((field) => drafts.has(field.path))) {
    const value = (isBlank(drafts.get(path)) ? undefined : read(drafts.get(path))) ?? sheet.get(path);
    if (value === undefined) values.delete(path);
    else values.set(path, value);
  }
  return nest(values);
}

function editorContext(actor: Actor, drafts: Drafts): EditorContext {
  if (!maySee(actor)) return {};
  const { isGM } = game.user;
  const profile = profileOf(actor);
  const source = overridesAtSource(actor);
  const fault =
    source.fault && isLocked(source)
      ? faultContext({ ...source.fault, name: actor.name, uuid: actor.uuid }, localize)
      : undefined;
  return {
    sheet: {
      ...figuresOf(withDrafts(profile, drafts)),
      name: actor.name,
      rules: localize(`KEENEARS.Rules.${rulesInForce()}`),
      fault: fault && {
        ...fault,
        buttons: fault.buttons.filter(({ action }) => isGM && action === "resetFault"),
      },
      inputs: visibleFields().map((field) => inputContext(actor, profile, source, field, drafts)),
      sound: isGM
        ? { value: String(drafts.get("sound") ?? source.value?.sound ?? ""), disabled: isLocked(source) }
        : undefined,
    },
  };
}

export function openEditor(actor: Actor, parent?: object): Promise<void> {
  const drafts: Drafts = new Map();
  const fieldAt = (path?: string): Field | undefined => visibleFields().find((field) => field.path === path);

  async function save(control: Control): Promise<void> {
    const { name, value } = control;
    const field = fieldAt(name);
    try {
      await writeOverride(
        actor,
        name,
        field ? (readTyped(field, valueOf(control), localize) ?? null) : withinLimit(value) || null,
      );
    } finally {
      drafts.delete(name);
      if (field?.control === "number")
        control.value = String(valueAt(overridesAtSource(actor).value, name) ?? "");
    }
  }

  function rollFor(path: string | undefined, reroll: boolean): Promise<void> | undefined {
    const field = fieldAt(path);
    return field && rollInTheOpen([{ actor, name: actor.name, field }], reroll);
  }

  return openApp(
    {
      template: template<EditorContext>("editor"),
      title: "KEENEARS.Editor.title",
      width: 540,
      context: () => editorContext(actor, drafts),
      input: (control) => drafts.set(control.name, valueOf(control)),
      change: save,
      actions: {
        reset: ({ path = "" }) => writeOverride(actor, path, null),
        resetFault: () => resetOverrides(actor),
        roll: ({ path }) => rollFor(path, false),
        reroll: ({ path }) => rollFor(path, true),
      },
    },
    parent,
  );
}

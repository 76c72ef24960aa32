import {
  controlFor,
  labelOf,
  shownValue,
  type ButtonContext,
  type ControlContext,
} from "../../../checks/controls.js";
import { faultContext, type FaultContext } from "../../../checks/faults.js";
import { present } from "../../../checks/lists.js";
import { isLocked, type Stored } from "../../../checks/storage/format.js";
import type { Overrides } from "../../../checks/storage/overrides.js";
import type { Character } from "../../../rules/character.js";
import type { Field, Value } from "../../../rules/field.js";
import { isBlank, valueAt } from "../../../rules/values.js";
import { localize } from "../../language.js";
import { byPath, characterFrom, profileOf, type Profile } from "../../snapshot/sheet.js";
import { overridesAtSource } from "../../storage/overrides.js";
import { rulesInForce } from "../../storage/settings.js";
import { figuresOf, type ShownFigure } from "../figures.js";
import { editorFields, mayEdit, maySee, shownName } from "./access.js";

interface InputContext {
  path: string;
  control: ControlContext;
  facts: string[];
  refusal?: string;
  roll?: ButtonContext;
  reset?: ButtonContext;
}

export interface EditorContext {
  /** Absent for someone who may no longer see the actor. */
  sheet?: {
    name: string;
    rules: string;
    figures: ShownFigure[];
    problems: string[];
    fault?: FaultContext;
    inputs: InputContext[];
    sound?: { value: string; disabled: boolean; refusal?: string };
  };
}

/** What the user has entered and the actor does not hold. */
export interface Unsaved {
  /** By path, what is being typed, so that the figures follow before it is saved. */
  drafts: Map<string, string | boolean>;
  /** By path, why an entry was not saved. */
  refusals: Map<string, string>;
}

function inputContext(
  actor: Actor,
  { sheet, overrides }: Profile,
  source: Stored<Overrides>,
  field: Field,
  { drafts, refusals }: Unsaved,
): InputContext {
  const { path, assumed, rolled } = field;
  const [typed, affected] = [source, overrides].map(({ value }) => valueAt(value, path) as Value | undefined);
  const rejected = source.fault?.fields.includes(path);
  const editable = mayEdit(actor, field) && !isLocked(source);
  const replaced = field.rival !== undefined && valueAt(sheet, field.rival) !== undefined;
  const fromSheet = valueAt(sheet, path) as Value | undefined;
  const fallback = fromSheet ?? (replaced ? undefined : assumed);
  const [origin] = present(
    rejected && ("damaged" as const),
    typed !== undefined && (rolled ? ("rolled" as const) : ("typed" as const)),
    fromSheet !== undefined && ("sheet" as const),
    fallback !== undefined && (rolled ? ("unrolled" as const) : ("assumed" as const)),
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
    control: controlFor(field, { value: drafts.get(path) ?? typed, fallback, disabled: !editable }, localize),
    facts: present(
      origin && localize(`KEENEARS.Editor.origin.${origin}`),
      affected !== undefined &&
        affected !== typed &&
        localize("KEENEARS.Editor.affected", { value: shownValue(field, affected, localize) }),
    ),
    refusal: refusals.get(path),
    roll: mayRoll ? roll : undefined,
    reset: editable && (typed !== undefined || rejected) ? reset : undefined,
  };
}

/** A draft that makes no sense changes nothing. */
function withDrafts({ overrides, sheet }: Profile, { drafts }: Unsaved): Character {
  const typed = byPath(overrides.value);
  for (const { path, read } of editorFields().filter((field) => drafts.has(field.path))) {
    const value = read(drafts.get(path));
    if (isBlank(drafts.get(path))) typed.delete(path);
    else if (value !== undefined) typed.set(path, value);
  }
  return characterFrom(sheet, typed);
}

export function editorContext(actor: Actor, unsaved: Unsaved): EditorContext {
  if (!maySee(actor)) return {};
  const { isGM } = game.user;
  const profile = profileOf(actor);
  const source = overridesAtSource(actor);
  const name = shownName(actor);
  const fault =
    source.fault && isLocked(source)
      ? faultContext({ ...source.fault, name, uuid: actor.uuid }, localize)
      : undefined;
  const { figures, extras, problems } = figuresOf({ ...profile, character: withDrafts(profile, unsaved) });
  return {
    sheet: {
      name,
      figures: [...figures, ...extras],
      problems,
      rules: localize(`KEENEARS.Rules.${rulesInForce()}`),
      fault: fault && {
        ...fault,
        buttons: fault.buttons.filter(({ action }) => isGM && action === "resetFault"),
      },
      inputs: editorFields().map((field) => inputContext(actor, profile, source, field, unsaved)),
      sound: isGM
        ? {
            value: String(unsaved.drafts.get("sound") ?? source.value?.sound ?? ""),
            disabled: isLocked(source),
            refusal: unsaved.refusals.get("sound"),
          }
        : undefined,
    },
  };
}

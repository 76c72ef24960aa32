import { faultContext, type FaultContext } from "../../../checks/card/faults.js";
import type { EditorBox } from "../../../checks/characters/boxes.js";
import { type ButtonContext, type ControlContext, controlFor, shownValue } from "../../../checks/controls.js";
import { present } from "../../../checks/lists.js";
import { isLocked, type Stored } from "../../../checks/storage/format.js";
import { type Overrides, wasRolled } from "../../../checks/storage/overrides.js";
import { UserError } from "../../../checks/user-error.js";
import { localize } from "../../language.js";
import { byPath, type Profile, profileOf, withTyped } from "../../snapshot/sheet.js";
import { overridesAtSource } from "../../storage/overrides.js";
import { rulesInForce } from "../../storage/settings.js";
import { figuresOf, type ShownFigure } from "../figures.js";
import { editorBoxes, mayEdit, maySee, shownName } from "./access.js";
import { isTypedIn, onSheet, typedIn } from "./values.js";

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
  profile: Profile,
  source: Stored<Overrides>,
  box: EditorBox,
  { drafts, refusals }: Unsaved,
): InputContext {
  const { field, label, paths } = box;
  const { path, rolled } = field;
  const [typed, affected] = [source, profile.overrides].map(({ value }) => typedIn(box, value, profile));
  const rejected = paths.some((one) => source.fault?.fields.includes(one));
  const editable = mayEdit(actor, field) && !isLocked(source);
  const fromSheet = onSheet(box, profile);
  const fallback = fromSheet ?? box.assumed;
  const [origin] = present(
    rejected && ("damaged" as const),
    typed !== undefined && (wasRolled(source.value, field) ? ("rolled" as const) : ("typed" as const)),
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
    label: localize("KEENEARS.Editor.resetOne", { label }),
    tooltip: localize("KEENEARS.Editor.reset"),
    data: { path },
  };
  return {
    path,
    control: {
      ...controlFor(field, { value: drafts.get(path) ?? typed, fallback, disabled: !editable }, localize),
      label,
    },
    facts: present(
      origin && localize(`KEENEARS.Editor.origin.${origin}`),
      affected !== undefined &&
        affected !== typed &&
        localize("KEENEARS.Editor.affected", { value: shownValue(field, affected, localize) }),
    ),
    refusal: refusals.get(path),
    roll: mayRoll ? roll : undefined,
    reset: editable && (isTypedIn(box, source.value) || rejected) ? reset : undefined,
  };
}

/** A draft that makes no sense changes nothing. */
function withDrafts(profile: Profile, { drafts }: Unsaved): Profile {
  const typed = byPath(profile.overrides.value);
  for (const box of editorBoxes().filter(({ field }) => drafts.has(field.path))) {
    try {
      const values = box.read(drafts.get(box.field.path));
      for (const path of box.paths) typed.delete(path);
      for (const [path, value] of values) typed.set(path, value);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
  return { ...profile, ...withTyped(profile, typed) };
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
  const { figures, extras, problems } = figuresOf(withDrafts(profile, unsaved));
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
      inputs: editorBoxes().map((box) => inputContext(actor, profile, source, box, unsaved)),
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

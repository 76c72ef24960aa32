import { toggle } from "../../rules/field.js";
import { fields } from "../../rules/fields.js";
import { type ControlContext, controlFor, type FoldContext, foldOf } from "../controls.js";
import { choicesFor, dialogOf, kindOf, ruleSetFor, setupOf } from "../kinds/catalogue.js";
import type { Language, Localize } from "../language.js";
import { present } from "../lists.js";
import type { Draft, PlaceContext } from "../parts/dialog.js";
import type { DialogButton, Plan } from "../parts/kind.js";
import { plansOf } from "../plan.js";
import type { Snapshot } from "../scene/snapshot.js";
import type { CheckSpec } from "../storage/spec.js";
import { candidateContext, type CandidateContext, type Preview } from "./candidate-context.js";
import { type Candidate, candidatesOf } from "./candidates.js";
import { chosenAmong, inputsOf, previewOf } from "./draft.js";

export interface KindChoice {
  kind: string;
  label: string;
  checked: boolean;
}

/** What the `check` template draws. */
export interface DialogContext extends PlaceContext {
  facts: string[];
  kinds: KindChoice[];
  warning?: string;
  party: CandidateContext[];
  strangers: CandidateContext[];
  controls: ControlContext[];
  more: FoldContext;
  /** Those whose own controls are in the fold: the ones in view, and anyone else who is ticked. */
  personal: CandidateContext[];
  text?: { label: string; value: string };
  /** Besides Roll. */
  buttons: Pick<DialogButton, "name" | "icon" | "label">[];
}

export const kindChoices = (offered: string[], chosen: string, localize: Localize): KindChoice[] =>
  offered.map((kind) => ({ kind, label: localize(`KEENEARS.Kind.${kind}.name`), checked: kind === chosen }));

function opponentControl({ characters }: Snapshot, { typed }: Draft, localize: Localize): ControlContext {
  const opponents = characters.map(({ id, name, stealth }) => ({
    value: id,
    label: stealth ? localize("KEENEARS.Check.sneak", { name, skill: stealth }) : name,
  }));
  const options = [{ value: "", label: localize("KEENEARS.Choice.none") }, ...opponents];
  return {
    name: "opponent",
    label: localize("KEENEARS.Check.opponent"),
    choices: options.map((option) => ({
      ...option,
      selected: option.value === (typed.get("opponent") ?? ""),
    })),
  };
}

function sharedControls(
  snapshot: Snapshot,
  draft: Draft,
  switches: string[],
  localize: Localize,
): ControlContext[] {
  return [...inputsOf(snapshot, draft).shared, ...switches.map(toggle)].flatMap((field) =>
    present(
      field.path === fields.opposingSkill.path && opponentControl(snapshot, draft, localize),
      controlFor(field, { value: draft.typed.get(field.path), fallback: field.assumed }, localize),
    ),
  );
}

const plansFor = (snapshot: Snapshot, specs: CheckSpec[]): Plan[] =>
  plansOf(specs.map((spec) => setupOf(snapshot, spec)));

const previewsIn = (plans: Plan[]): Preview[] =>
  plans.flatMap(({ setup, attempts }) => attempts.map((attempt) => ({ setup, attempt })));

/** Worked out afresh from the world and from what the GM has typed. */
export function dialogContext(snapshot: Snapshot, draft: Draft, language: Language): DialogContext {
  const { localize } = language;
  const [{ verb, inView, textLabel, switches, buttons, suits }, { place }] = [
    dialogOf(draft.kind),
    kindOf(draft.kind),
  ];
  const candidates = candidatesOf(snapshot, draft);
  const plans = plansFor(snapshot, previewOf(snapshot, draft, chosenAmong(candidates, draft)));
  const previews = previewsIn(plans);

  /** One who is not ticked is shown as they would be alone, with no room of their own to work out. */
  function alone(candidate: Candidate): Preview[] {
    const specs = previewOf(snapshot, draft, [candidate]);
    return previewsIn(
      plansFor(
        snapshot,
        specs.map((spec) => (spec.scope?.area ? { ...spec, scope: {} } : spec)),
      ),
    );
  }

  const anyLikely = candidates.some(({ likely }) => likely);
  const outOfReach = draft.door !== undefined && !anyLikely;
  const listsParty = !anyLikely || place.dialog.listsWholeParty(draft);
  const listed = candidates.flatMap((candidate) => {
    const own = previews.filter(({ attempt }) => attempt.character.id === candidate.character.id);
    const [first, ...others] = own.length ? own : alone(candidate);
    if (!first) return [];
    const context = candidateContext(draft, candidate, [first, ...others], language);
    const { character, likely } = candidate;
    return {
      context: {
        ...context,
        facts: [...context.facts, ...place.dialog.facts(first.attempt, plans, localize)],
      },
      isInView: likely || (character.party && listsParty && suits(snapshot, character)),
    };
  });
  const strangers = listed.flatMap(({ context, isInView }) => (isInView ? [] : [context]));
  const personal = listed.flatMap(({ context, isInView }) => (isInView || context.ticked ? [context] : []));

  const alternatives = choicesFor(verb);
  const ofPlace = place.dialog.context(plans, draft, language);
  const boxes = present(candidates.some(({ door }) => door) && "around", ...switches, "waive");
  const shared = sharedControls(snapshot, draft, boxes, localize);
  const folded = [
    ...(ofPlace.scope?.controls ?? []),
    ...present(ofPlace.time?.control),
    ...shared.filter(({ name }) => !inView.includes(name)),
  ];
  const setFor = [...personal.filter(({ isSet }) => isSet), ...strangers.filter(({ ticked }) => ticked)];
  // Such as the helmet that keeps someone from listening.
  const boxesTicked = personal
    .flatMap(({ ticked, controls }) => (ticked ? controls : []))
    .filter(({ checkbox }) => checkbox?.checked);
  return {
    ...ofPlace,
    facts: [localize(`KEENEARS.Rules.${ruleSetFor(snapshot, draft.kind)}`), snapshot.sceneName],
    kinds: alternatives.length > 1 ? kindChoices(alternatives, draft.kind, localize) : [],
    warning: previews.length
      ? undefined
      : localize(outOfReach ? "KEENEARS.Check.nobodyInReach" : "KEENEARS.Check.noneTicked"),
    party: listed.flatMap(({ context, isInView }) => (isInView ? [context] : [])),
    strangers,
    personal,
    controls: shared.filter(({ name }) => inView.includes(name)),
    more: foldOf(folded, localize, [
      ...boxesTicked.map(({ label }) => label),
      ...setFor.map(({ name }) => name),
    ]),
    text: textLabel
      ? { label: localize(textLabel), value: String(draft.typed.get("text") ?? "") }
      : undefined,
    buttons: buttons
      .filter((button) => button.offered(previews.map(({ attempt }) => attempt)))
      .map(({ name, icon, label }) => ({ name, icon, label: localize(label) })),
  };
}

import { chanceOf, rollSpecOf } from "../../rules/engine.js";
import { toggle, type Field, type Value } from "../../rules/field.js";
import { fields } from "../../rules/fields.js";
import { attemptsOf, type Attempt } from "../attempt.js";
import { controlFor, type ButtonContext, type ControlContext } from "../controls.js";
import { postName, seenFrom } from "../doors.js";
import { STRAINED } from "../history/strain.js";
import { kinds, kindsOf, setupOf, type Kind } from "../kinds/index.js";
import type { Setup } from "../kinds/kind.js";
import type { Language, Localize } from "../language.js";
import { present, unique } from "../lists.js";
import type { Snapshot } from "../snapshot.js";
import type { Spot } from "../storage/spec.js";
import { candidatesOf, type Candidate } from "./candidates.js";
import { chosenAmong, inputsOf, previewOf, type Draft } from "./draft.js";

/** What the `candidate` partial draws. */
interface CandidateContext {
  id: string;
  name: string;
  ticked: boolean;
  odds: string;
  facts: string[];
  warnings: string[];
  spot?: ButtonContext;
  controls: ControlContext[];
  question?: string;
  note?: string;
}

export interface KindChoice {
  kind: Kind;
  label: string;
  checked: boolean;
}

/** What the `check` template draws. */
export interface DialogContext {
  /** What is being listened at. */
  heading: string;
  facts: string[];
  kinds: KindChoice[];
  warning?: string;
  party: CandidateContext[];
  strangers: CandidateContext[];
  controls: ControlContext[];
  text?: { label: string; value: string };
  strained: boolean;
}

export const kindChoices = (offered: Kind[], chosen: Kind, localize: Localize): KindChoice[] =>
  offered.map((kind) => ({ kind, label: localize(`KEENEARS.Kind.${kind}.name`), checked: kind === chosen }));

const whereIs = ({ door, character }: Attempt, localize: Localize): string =>
  postName(door && seenFrom(character, door), localize);

function factsOf({ spec, rules }: Setup, { entry, strain }: Attempt, localize: Localize): string[] {
  const limit = rules.strain?.attempts;
  return present(
    !kinds[spec.kind].startsAfresh && localize("KEENEARS.Check.tries", { tries: entry?.tries ?? 0 }),
    strain && limit && localize("KEENEARS.Check.strain", { used: Math.min(strain.used, limit), limit }),
  );
}

function warningsOf(
  { snapshot }: Setup,
  { blockedReason, away, moved, character }: Attempt,
  localize: Localize,
): string[] {
  const { unit } = snapshot.scale;
  return present(
    blockedReason && localize(blockedReason),
    away && localize("KEENEARS.Check.away", { distance: away, unit }),
    moved && localize("KEENEARS.Request.moved", { name: character.name, distance: moved, unit }),
  );
}

export function spotButton({ x, y }: Spot, name: string, localize: Localize): ButtonContext {
  const label = localize("KEENEARS.Request.showSpot", { name });
  return { action: "showSpot", icon: "location-crosshairs", label, tooltip: label, data: { x, y } };
}

function candidateContext(
  setup: Setup,
  draft: Draft,
  candidate: Candidate,
  attempt: Attempt,
  language: Language,
): CandidateContext {
  const { localize, percent } = language;
  const { snapshot, rules } = setup;
  const { id, name } = candidate.character;
  const { question, note, spot } = candidate.waiting?.request ?? {};
  const control = (field: Field, fallback?: Value): ControlContext =>
    controlFor(
      field,
      { name: `${id}.${field.path}`, value: draft.typed.get(`${id}.${field.path}`), fallback },
      localize,
    );
  return {
    id,
    name,
    ticked: candidate.ticked,
    odds:
      kinds[draft.kind].odds?.(setup, attempt, language) ??
      percent(chanceOf(rollSpecOf(rules, attempt.input))),
    facts: factsOf(setup, attempt, localize),
    warnings: warningsOf(setup, attempt, localize),
    spot: spot && spotButton(spot, name, localize),
    controls: present(
      rules.fields.includes(fields.helmet) && control(fields.helmet, attempt.surroundings.helmet),
      ...inputsOf(snapshot, draft).personal.map((field) => control(field)),
    ),
    question:
      question &&
      localize("KEENEARS.Card.asks", { question: localize(`KEENEARS.Choice.question.${question}`) }),
    note,
  };
}

function opponentControl({ characters }: Snapshot, { typed }: Draft, localize: Localize): ControlContext {
  const opponents = characters.map(({ id, name, stealth }) => ({
    value: id,
    label: stealth ? localize("KEENEARS.Check.sneak", { name, skill: stealth }) : name,
  }));
  const choices = [{ value: "", label: localize("KEENEARS.Choice.none") }, ...opponents];
  return {
    name: "opponent",
    label: localize("KEENEARS.Check.opponent"),
    choices: choices.map((choice) => ({
      ...choice,
      selected: choice.value === (typed.get("opponent") ?? ""),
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

/** Worked out afresh from the world and from what the GM has typed. */
export function dialogContext(snapshot: Snapshot, draft: Draft, language: Language): DialogContext {
  const { localize } = language;
  const { verb, textLabel, usesEarshot, seconds } = kinds[draft.kind];
  const candidates = candidatesOf(snapshot, draft);
  const setupFor = (chosen: Candidate[]): Setup => setupOf(snapshot, previewOf(snapshot, draft, chosen));
  const setup = setupFor(chosenAmong(candidates, draft));
  const attempts = attemptsOf(setup);

  const heading = usesEarshot
    ? unique(attempts.map((attempt) => whereIs(attempt, localize))).join(" · ")
    : "";
  const switches = present(
    candidates.some(({ door }) => door) && "around",
    seconds(setup) && "instant",
    "waive",
  );

  /** One who is not ticked is shown as they would be alone. */
  const contextsOf = (some: Candidate[]): CandidateContext[] =>
    some.flatMap((candidate) => {
      const { id } = candidate.character;
      const attempt =
        attempts.find(({ character }) => character.id === id) ?? attemptsOf(setupFor([candidate]))[0];
      if (!attempt) return [];
      const context = candidateContext(setup, draft, candidate, attempt, language);
      const where = usesEarshot && whereIs(attempt, localize);
      return [{ ...context, facts: present(...context.facts, where !== heading && where) }];
    });

  const outOfReach = draft.door !== undefined && !candidates.some(({ likely }) => likely);
  const alternatives = kindsOf(verb);
  return {
    heading,
    facts: [localize(`KEENEARS.Rules.${snapshot.rules}`), snapshot.sceneName],
    kinds: alternatives.length > 1 ? kindChoices(alternatives, draft.kind, localize) : [],
    warning: attempts.length
      ? undefined
      : localize(outOfReach ? "KEENEARS.Check.nobodyInReach" : "KEENEARS.Check.noneTicked"),
    party: contextsOf(candidates.filter(({ character, likely }) => character.party || likely)),
    strangers: contextsOf(candidates.filter(({ character, likely }) => !character.party && !likely)),
    controls: sharedControls(snapshot, draft, switches, localize),
    text: textLabel
      ? { label: localize(textLabel), value: String(draft.typed.get("text") ?? "") }
      : undefined,
    strained: attempts.some(({ blockedReason }) => blockedReason === STRAINED),
  };
}

import type { Field, Value } from "../../rules/field.js";
import { fields } from "../../rules/fields.js";
import { wearsHelmet } from "../attempt.js";
import { type ButtonContext, type ControlContext, controlFor, holdsValue } from "../controls.js";
import { dialogOf, mindsHelmet } from "../kinds/catalogue.js";
import type { Language, Localize } from "../language.js";
import { present, unique } from "../lists.js";
import type { Draft } from "../parts/dialog.js";
import type { Attempt, Setup } from "../parts/kind.js";
import type { Position } from "../storage/position.js";
import type { Candidate } from "./candidates.js";
import { inputsOf } from "./draft.js";
import { participantFor } from "./waiting.js";

/** What the `candidate` partial draws. */
export interface CandidateContext {
  id: string;
  name: string;
  ticked: boolean;
  odds: string;
  facts: string[];
  warnings: string[];
  position?: ButtonContext;
  controls: ControlContext[];
  /** The GM has changed one of them. */
  isSet: boolean;
  question?: string;
  note?: string;
}

/** A candidate's attempt at one of the checks in the dialog. */
export interface Preview {
  setup: Setup;
  attempt: Attempt;
}

export function positionButton(
  { x, y, level = "" }: Position,
  name: string,
  localize: Localize,
): ButtonContext {
  const label = localize("KEENEARS.Request.showPosition", { name });
  return {
    action: "showPosition",
    icon: "location-crosshairs",
    label,
    tooltip: label,
    data: { x, y, level },
  };
}

/** `all` are the candidate's previews. A reason that holds for only some of them names its check. */
function warningsOf(
  { setup: { snapshot, spec }, attempt }: Preview,
  all: Preview[],
  localize: Localize,
): string[] {
  const { barredReason, away, moved, character } = attempt;
  const { unit } = snapshot.scale;
  const reason = barredReason && localize(barredReason);
  const holdsForAll = all.every((one) => one.attempt.barredReason === barredReason);
  return present(
    reason && (holdsForAll ? reason : `${localize(`KEENEARS.Kind.${spec.kind}.name`)}: ${reason}`),
    away && localize("KEENEARS.Check.away", { distance: away, unit }),
    moved && localize("KEENEARS.Request.moved", { name: character.name, distance: moved, unit }),
  );
}

export function candidateContext(
  draft: Draft,
  candidate: Candidate,
  previews: [Preview, ...Preview[]],
  language: Language,
): CandidateContext {
  const { localize } = language;
  const [{ setup, attempt }] = previews;
  const { id, name } = candidate.character;
  const { question, note } = candidate.waiting?.request ?? {};
  const dialog = dialogOf(draft.kind);
  const position = candidate.waiting && participantFor(candidate.waiting).position;
  const control = (field: Field, fallback?: Value): ControlContext =>
    controlFor(
      field,
      { name: `${id}.${field.path}`, value: draft.typed.get(`${id}.${field.path}`), fallback },
      localize,
    );
  const own = inputsOf(setup.snapshot, draft).personal.map((field) => control(field));
  return {
    id,
    name,
    ticked: candidate.ticked,
    odds: previews
      .map((one) => dialogOf(one.setup.spec.kind).odds(one.setup, one.attempt, language))
      .join(", "),
    facts: dialog.facts(setup, attempt, localize),
    warnings: unique(previews.flatMap((preview) => warningsOf(preview, previews, localize))),
    position: position && positionButton(position, name, localize),
    controls: present(mindsHelmet(setup) && control(fields.helmet, attempt.surroundings.helmet), ...own),
    isSet:
      own.some(holdsValue) ||
      draft.typed.get(`${id}.helmet`) === !wearsHelmet(setup.snapshot, attempt.character),
    question:
      question &&
      localize("KEENEARS.Card.asks", { question: localize(`KEENEARS.Choice.question.${question}`) }),
    note,
  };
}

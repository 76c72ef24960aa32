import { chanceOf, rollSpecOf } from "../../rules/engine.js";
import type { Field, Value } from "../../rules/field.js";
import { fields } from "../../rules/fields.js";
import { earlierTries, type Attempt } from "../attempt.js";
import { controlFor, type ButtonContext, type ControlContext } from "../controls.js";
import { postName, seenFrom } from "../doors.js";
import { kinds } from "../kinds/index.js";
import type { Setup } from "../kinds/kind.js";
import type { Language, Localize } from "../language.js";
import { present, unique } from "../lists.js";
import type { Spot } from "../storage/spec.js";
import type { Candidate } from "./candidates.js";
import { inputsOf, type Draft } from "./draft.js";

/** What the `candidate` partial draws. */
export interface CandidateContext {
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

/** A candidate's attempt at one of the checks in the dialog. */
export interface Preview {
  setup: Setup;
  attempt: Attempt;
}

export const whereIs = ({ door, character }: Attempt, localize: Localize): string =>
  postName(door && seenFrom(character, door), localize);

export function spotButton({ x, y, level = "" }: Spot, name: string, localize: Localize): ButtonContext {
  const label = localize("KEENEARS.Request.showSpot", { name });
  return { action: "showSpot", icon: "location-crosshairs", label, tooltip: label, data: { x, y, level } };
}

function oddsOf({ setup, attempt }: Preview, language: Language): string {
  return (
    kinds[setup.spec.kind].odds?.(setup, attempt, language) ??
    language.percent(chanceOf(rollSpecOf(setup.rules, attempt.input)))
  );
}

function factsOf({ setup, attempt }: Preview, localize: Localize): string[] {
  const { spec, rules } = setup;
  const kind = kinds[spec.kind];
  const tries = earlierTries(attempt);
  // "No attempts" would contradict the odds of one who has had their chance from elsewhere.
  const counted = !kind.startsAfresh && (tries > 0 || !kind.hasHadChance?.(setup, attempt));
  const { strain } = attempt;
  const limit = rules.strain?.attempts;
  return present(
    counted && localize("KEENEARS.Check.tries", { tries }),
    strain && limit && localize("KEENEARS.Check.strain", { used: Math.min(strain.used, limit), limit }),
  );
}

function warningsOf({ setup: { snapshot, spec }, attempt }: Preview, localize: Localize): string[] {
  const { blockedReason, away, moved, character } = attempt;
  const { unit } = snapshot.scale;
  const reason = blockedReason && localize(blockedReason);
  return present(
    reason && (spec.partOf ? `${localize(`KEENEARS.Kind.${spec.kind}.name`)}: ${reason}` : reason),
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
    odds: previews.map((preview) => oddsOf(preview, language)).join(", "),
    facts: factsOf(previews[0], localize),
    warnings: unique(previews.flatMap((preview) => warningsOf(preview, localize))),
    spot: spot && spotButton(spot, name, localize),
    controls: present(
      attempt.input.task === "listen" &&
        setup.rules.fields.includes(fields.helmet) &&
        control(fields.helmet, attempt.surroundings.helmet),
      ...inputsOf(setup.snapshot, draft).personal.map((field) => control(field)),
    ),
    question:
      question &&
      localize("KEENEARS.Card.asks", { question: localize(`KEENEARS.Choice.question.${question}`) }),
    note,
  };
}

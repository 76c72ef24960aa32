import { fields } from "../../rules/fields.js";
import { type ButtonContext, labelOf, shownValue } from "../controls.js";
import { kindOf } from "../kinds/catalogue.js";
import { present } from "../lists.js";
import type { Drawing } from "../parts/card.js";
import type { RollOutcome, Row } from "../storage/card.js";
import { isBlankWall, succeeded } from "../storage/outcomes.js";
import { overrule } from "./actions.js";
import { arithmeticOf, figuresBehind } from "./arithmetic.js";
import type { Draw } from "./buttons.js";

interface OutcomeContext {
  /** What the roll was read against. */
  subject?: string;
  label: string;
  success: boolean;
  overrule?: ButtonContext;
  arithmetic: string;
  facts: string[];
  warnings: string[];
}

/** What the `row` partial draws. */
export interface RowContext {
  name: string;
  outcomes: OutcomeContext[];
  facts: string[];
  warnings: string[];
}

function subjectOf(
  { check, language: { localize } }: Drawing,
  { target, secret, direction, sneak }: RollOutcome,
): string | undefined {
  if (!target) return sneak && localize("KEENEARS.Card.against", { name: sneak });
  const { name, kind: found } = check.secrets.find(({ id }) => id === secret) ?? {};
  const kind = localize(found ? `KEENEARS.Choice.kind.${found}` : `KEENEARS.Term.${target}`);
  const thing = name ? `${kind}: ${name}` : kind;
  return direction ? `${thing} (${localize(`KEENEARS.Compass.${direction}`)})` : thing;
}

function outcomeContext(drawing: Drawing, row: Row, outcome: RollOutcome, draw: Draw): OutcomeContext {
  const { check, language } = drawing;
  const { localize } = language;
  const { result, voided, overruled, difficulty } = outcome;
  const gavel = overrule(check.rows.indexOf(row), row.outcomes.indexOf(outcome), row.name);
  return {
    subject: subjectOf(drawing, outcome),
    label: localize(kindOf(check.spec.kind).card.outcomeLabel(outcome)),
    success: succeeded(outcome),
    overrule:
      isBlankWall(outcome) || kindOf(check.spec.kind).card.isSettled?.(drawing) ? undefined : draw(gavel),
    arithmetic: arithmeticOf(result, language),
    facts: present(
      difficulty && shownValue(fields.difficulty, difficulty, localize),
      ...figuresBehind(result, language),
      overruled && localize("KEENEARS.Card.overruled"),
    ),
    warnings: present(
      result.hopeless && localize(result.hopeless),
      voided && localize(`KEENEARS.Card.voided.${voided}`),
    ),
  };
}

function factsOf({ card, check, language }: Drawing, row: Row): string[] {
  const { localize, series } = language;
  const { firstTimeRoll, assumed } = row;
  return present(
    ...kindOf(check.spec.kind).card.rowFacts(row, language),
    firstTimeRoll &&
      localize(`KEENEARS.FirstTimeRoll.${firstTimeRoll.path}.${firstTimeRoll.value}`, {
        roll: firstTimeRoll.rolls[0] ?? 0,
      }),
    assumed.length &&
      localize("KEENEARS.Card.assumed", {
        names: series(assumed.map((path) => labelOf({ path }, localize))),
      }),
    row.told && !card.undone && localize("KEENEARS.Card.told"),
  );
}

export function rowContext(drawing: Drawing, row: Row, draw: Draw): RowContext {
  const { language } = drawing;
  return {
    name: row.name,
    outcomes: row.outcomes.map((outcome) => outcomeContext(drawing, row, outcome, draw)),
    facts: factsOf(drawing, row),
    warnings: present(row.barredReason && language.localize(row.barredReason)),
  };
}

import { fields } from "../../rules/fields.js";
import type { Question } from "../../rules/rule-set.js";
import { labelOf, shownValue, type ButtonContext } from "../controls.js";
import { kinds } from "../kinds/index.js";
import type { Drawing } from "../kinds/kind.js";
import { sortOf } from "../kinds/search/lines.js";
import { present, unique } from "../lists.js";
import type { RollOutcome, Row } from "../storage/card.js";
import { arithmeticOf, figuresBehind } from "./arithmetic.js";
import { isBlankWall, perceived, succeeded } from "./outcomes.js";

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
  { target, find, direction, sneak }: RollOutcome,
): string | undefined {
  if (!target) return sneak && localize("KEENEARS.Card.against", { name: sneak });
  const { name, cache } = check.finds.find(({ id }) => id === find) ?? {};
  const kind = localize(`KEENEARS.Term.${sortOf({ target, cache })}`);
  const thing = name ? `${kind}: ${name}` : kind;
  return direction ? `${thing} (${localize(`KEENEARS.Compass.${direction}`)})` : thing;
}

function outcomeContext(drawing: Drawing, row: Row, outcome: RollOutcome): OutcomeContext {
  const { check, language } = drawing;
  const { localize } = language;
  const { result, voided, overruled, difficulty } = outcome;
  const overrule = {
    action: "overrule",
    icon: "gavel",
    label: localize("KEENEARS.Card.overruleFor", { name: row.name }),
    tooltip: localize("KEENEARS.Card.overrule"),
    data: { row: check.rows.indexOf(row), outcome: row.outcomes.indexOf(outcome) },
  };
  return {
    subject: subjectOf(drawing, outcome),
    label: localize(kinds[check.spec.kind].outcomeLabel(outcome)),
    success: succeeded(outcome),
    overrule: isBlankWall(outcome) ? undefined : overrule,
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

function factsOf({ card, check, language: { localize, series } }: Drawing, row: Row): string[] {
  const { record, strain, firstTimeRoll, assumed, question } = row;
  const learned = unique([...(row.learned ?? []), ...present(perceived(row) && question)]);
  const questionOf = (asked: Question): string => localize(`KEENEARS.Choice.question.${asked}`);
  return present(
    record &&
      !kinds[check.spec.kind].startsAfresh &&
      localize("KEENEARS.Card.attempt", { tries: row.attempt ?? record.tries }),
    strain && localize("KEENEARS.Check.strain", strain),
    firstTimeRoll &&
      localize(`KEENEARS.FirstTimeRoll.${firstTimeRoll.path}.${firstTimeRoll.value}`, {
        roll: firstTimeRoll.rolls[0] ?? 0,
      }),
    assumed.length &&
      localize("KEENEARS.Card.assumed", {
        names: series(assumed.map((path) => labelOf({ path }, localize))),
      }),
    learned.length && localize("KEENEARS.Card.learned", { names: series(learned.map(questionOf)) }),
    question && !perceived(row) && localize("KEENEARS.Card.asks", { question: questionOf(question) }),
    row.told && !card.undone && localize("KEENEARS.Card.told"),
  );
}

export function rowContext(drawing: Drawing, row: Row): RowContext {
  const { language } = drawing;
  return {
    name: row.name,
    outcomes: row.outcomes.map((outcome) => outcomeContext(drawing, row, outcome)),
    facts: factsOf(drawing, row),
    warnings: present(row.blockedReason && language.localize(row.blockedReason)),
  };
}

import { fields } from "../../rules/fields.js";
import { labelOf, shownValue, type ButtonContext } from "../controls.js";
import { faultContext, type FaultContext } from "../faults.js";
import { kinds, ruleSetFor, rulesOf } from "../kinds/index.js";
import type { Description, Drawing, Glance, Group } from "../kinds/kind.js";
import type { Language } from "../language.js";
import { groupBy, present, unique } from "../lists.js";
import type { Card, RolledCheck, Row } from "../storage/card.js";
import { rowsOf } from "./outcomes.js";
import { rowContext, type RowContext } from "./row-context.js";
import { rolledIn } from "./verdict.js";

/** What the `glance` partial draws: all that shows of one check until the card is unfolded. */
interface GlanceContext extends Omit<Glance, "failed" | "inVain"> {
  index: number;
  /** Only where the card has several checks. */
  title?: string;
  others: string[];
  warnings: string[];
}

/** What the `details` partial draws. */
interface DetailsContext extends Pick<Description, "question" | "buttons"> {
  index: number;
  title: string;
  facts: string[];
  groups: (Omit<Group, "rows"> & { rows: RowContext[] })[];
}

/** What the `card` template draws. */
export interface CardContext {
  undone: boolean;
  /** Its buttons work. */
  live: boolean;
  /** Even the glance is in the fold, whose heading is then the verdict. */
  folded: boolean;
  heading: string;
  glances: GlanceContext[];
  main: ButtonContext[];
  warnings: string[];
  faults: FaultContext[];
  pending?: { text: string; failed: boolean; retry: ButtonContext };
  facts: string[];
  details: DetailsContext[];
  buttons: ButtonContext[];
}

/** What the GM chose in the dialog, where no term of the arithmetic shows it. */
function conditionsOf({ check: { spec, improved, rows }, rules, language: { localize } }: Drawing): string[] {
  const usesDifficulty = rows.some(({ outcomes }) =>
    outcomes.some(({ result, difficulty }) => !result.opponent && !difficulty),
  );
  const chosen = [fields.sense, ...(rules.inputs ?? [])].flatMap((field) => {
    const value = spec.inputs[field.path];
    if (
      !value ||
      field.control === "number" ||
      field.path === "clarity" ||
      (field === fields.difficulty && !usesDifficulty)
    )
      return [];
    return [value === true ? labelOf(field, localize) : shownValue(field, value, localize)];
  });
  return present(
    ...chosen,
    spec.opponent && localize("KEENEARS.Card.against", { name: spec.opponent }),
    spec.waive && localize("KEENEARS.Card.waived"),
    improved && localize("KEENEARS.Card.improve"),
  );
}

const blockedIn = ({ rows }: RolledCheck): Row[] => rows.filter(({ blockedReason }) => blockedReason);

/** Where nobody could make the attempt, the reasons are all that there is to say. */
function refusedGlance({ check, language: { localize, series } }: Drawing): Glance {
  const reasons = groupBy(check.rows, ({ blockedReason }) => blockedReason).map(
    (same) => `${series(same.map(({ name }) => name))}: ${localize(same[0].blockedReason ?? "")}`,
  );
  return { verdict: reasons.join(" "), good: false, texts: [], notes: [], failed: [] };
}

function glanceContext(drawing: Drawing, described: Glance, index: number): GlanceContext {
  const { card, check, language } = drawing;
  const anyoneRolled = rolledIn(check).length > 0;
  const { failed, inVain = [], ...glance } = anyoneRolled ? described : refusedGlance(drawing);
  const { localize } = language;
  const namesOf = (rows: Row[]): string => language.series(rows.map(({ name }) => name));
  const blocked = blockedIn(check);
  return {
    ...glance,
    index,
    title: card.checks.length > 1 ? localize(`KEENEARS.Kind.${check.spec.kind}.name`) : undefined,
    others: present(
      failed.length && localize("KEENEARS.Card.failed", { names: namesOf(failed) }),
      inVain.length && localize("KEENEARS.Card.inVain", { names: namesOf(inVain) }),
      anyoneRolled && blocked.length && localize("KEENEARS.Card.blocked", { names: namesOf(blocked) }),
    ),
    warnings: check.rows.flatMap(({ name, away, moved }) =>
      present(
        away && localize("KEENEARS.Card.away", { name, distance: away, unit: card.unit }),
        moved && localize("KEENEARS.Request.moved", { name, distance: moved, unit: card.unit }),
      ),
    ),
  };
}

function detailsContext(
  drawing: Drawing,
  { groups, question, buttons }: Description,
  index: number,
): DetailsContext {
  const { check, language } = drawing;
  const blocked = blockedIn(check);
  return {
    index,
    title: language.localize(`KEENEARS.Kind.${check.spec.kind}.name`),
    facts: conditionsOf(drawing),
    groups: present<Group>(...groups, blocked.length && { rows: blocked }).map((group) => ({
      ...group,
      rows: group.rows.map((row) => rowContext(drawing, row)),
    })),
    question,
    buttons,
  };
}

/** Offered only where the rules allow another try. */
function againButton({ check, rules, language }: Drawing): ButtonContext | undefined {
  const { kind, waive } = check.spec;
  if (kinds[kind].unasked || (rules.oneTry && !waive)) return undefined;
  return { action: "again", icon: "rotate-right", label: language.localize(`KEENEARS.Kind.${kind}.again`) };
}

function headingOf(
  card: Card,
  glances: GlanceContext[],
  folded: boolean,
  { localize, duration }: Language,
): string {
  const verdict = unique(glances.flatMap(({ verdict, doors = [] }) => [verdict, ...doors])).join(" · ");
  if (card.undone) return localize("KEENEARS.Card.undone", { verdict });
  if (folded) return verdict;
  const titles = unique(card.checks.map(({ spec }) => localize(`KEENEARS.Kind.${spec.kind}.verb`)));
  return present(
    ...titles,
    card.clock.seconds && duration(card.clock.seconds),
    localize("KEENEARS.Card.details"),
  ).join(" · ");
}

/** A card that a later one has followed up is folded to a line. */
export function cardContext(card: Card, language: Language, followedUp = false): CardContext {
  const { localize } = language;
  const [step] = card.job.steps;
  const glances: GlanceContext[] = [];
  const details: DetailsContext[] = [];
  const quick: ButtonContext[] = [];
  const tellable = card.checks.some(({ spec }) => kinds[spec.kind].playerLines);
  for (const [index, check] of card.checks.entries()) {
    const drawing = { card, check, rules: rulesOf(card, check.spec.kind), language };
    const description = kinds[check.spec.kind].describe(drawing);
    const [next, ...rarer] = present(description.next, againButton(drawing));
    const handy = present(next, description.aside);
    const alone = card.checks.length === 1;
    if (alone)
      quick.push(
        ...handy.map((button) => ({
          ...button,
          tooltip: tellable ? button.label : undefined,
          data: { check: index },
        })),
      );
    const buttons = [...(description.buttons ?? []), ...(alone ? [] : handy), ...rarer];
    glances.push(glanceContext(drawing, description.glance, index));
    details.push(detailsContext(drawing, { ...description, buttons }, index));
  }

  const folded = followedUp || card.undone;
  const rows = rowsOf(card);
  const told = rows.some((row) => row.told) && !rows.some((row) => row.told === false);
  return {
    undone: card.undone,
    live: !card.undone && !step,
    folded,
    heading: headingOf(card, glances, folded, language),
    glances,
    main: present(
      tellable && {
        action: "tellEach",
        icon: told ? "check" : "comment",
        label: localize("KEENEARS.Card.tellEach"),
      },
      ...quick,
    ),
    warnings: present(card.scaleAssumed && localize("KEENEARS.Card.scaleAssumed")),
    faults: card.faults.map((fault) => faultContext(fault, localize)),
    pending: step && {
      text: localize("KEENEARS.Card.pending", { step: localize(`KEENEARS.Step.${step.type}`) }),
      failed: card.job.failed,
      retry: { action: "retry", icon: "rotate-right", label: localize("KEENEARS.Card.retry") },
    },
    facts: present(
      ...unique(card.checks.map(({ spec }) => localize(`KEENEARS.Rules.${ruleSetFor(card, spec.kind)}`))),
      card.sceneName,
      card.clock.seconds && !card.clock.runs && localize("KEENEARS.Card.clockStill"),
    ),
    details,
    buttons: present(
      tellable && { action: "tellParty", icon: "users", label: localize("KEENEARS.Card.tellParty") },
      { action: "undo", icon: "rotate-left", label: localize("KEENEARS.Card.undo") },
    ),
  };
}

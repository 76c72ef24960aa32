import { isKnownSound, rulesOf } from "../../../checks/approach.js";
import {
  findersOf,
  isBlankWall,
  perceived,
  succeeded,
  type Card,
  type Reading,
  type Row,
  type Site,
} from "../../../checks/card/card.js";
import { outcomeOf } from "../../../checks/card/outcome.js";
import { audibleAt } from "../../../checks/listen/hints.js";
import { allowsContests } from "../../../checks/listen/listen.js";
import { taskOf } from "../../../checks/order.js";
import type { Result } from "../../../rules/engine.js";
import { fields } from "../../../rules/fields.js";
import { totalOf } from "../../../rules/roll-spec.js";
import { questions } from "../../../rules/rule-set.js";
import { words } from "../../words.js";
import { labelOf, shownValue } from "../controls.js";
import { duration, percent, signed, termList } from "../format.js";

const NEARBY_SHOWN = 6;

/** The figures of "d20: 2, needs 3 or less (15%, 3 in 20)". */
function arithmeticOf({ dice, roll, target, terms, percent: points }: Result): object {
  const bonus = totalOf(terms);
  return {
    dice: `${dice.length > 1 ? dice.length : ""}d${dice[0]}`,
    target: Math.max(0, target),
    bonus: signed(bonus),
    total: roll + bonus,
    percent: points !== undefined && percent(Math.max(0, points) / 100),
  };
}

function readingView(card: Card, reading: Reading, index: number): object {
  const { result, find } = reading;
  return {
    ...reading,
    index,
    findName: card.finds.find(({ id }) => id === find)?.name,
    success: succeeded(reading),
    blank: isBlankWall(reading),
    outcome: outcomeOf(card, reading),
    sums: arithmeticOf(result),
    terms: termList(result.terms, result.comparison === "atLeast"),
    margin: result.margin === undefined ? undefined : signed(result.margin),
  };
}

function rowView(card: Card, row: Row): object {
  const listed = (prefix: string, keys: readonly string[] = []): string =>
    keys.map((key) => words(`KEENEARS.${prefix}.${key}`)).join(", ");
  const answered = row.question && perceived(row) ? [row.question] : [];
  return {
    ...row,
    index: card.rows.indexOf(row),
    readings: row.readings.map((reading, index) => readingView(card, reading, index)),
    assumed: listed("Field", row.assumed),
    learned: listed("Choice.question", [...new Set([...(row.learned ?? []), ...answered])]),
    answered: answered.length > 0,
  };
}

function siteView(card: Card, site: Site, index: number): object {
  const rows = card.rows.filter((row) => row.site === index);
  const contests = allowsContests(rulesOf(card, card.order));
  const nearby = site.nearby.map((creature) => ({
    ...creature,
    site: index,
    // A guard who is alerted, or marked silent, is the very one who may be sneaking.
    mayContest: contests && [undefined, "alerted", "silent"].includes(creature.silent),
  }));
  return {
    ...site,
    index,
    rows: rows.map((row) => rowView(card, row)),
    nearby: nearby.slice(0, NEARBY_SHOWN),
    further: nearby.slice(NEARBY_SHOWN),
    quiet: !audibleAt(site).length && !site.prepared?.text,
  };
}

/** What the GM chose in the dialog, where no term of the arithmetic shows it. */
function conditionsOf(card: Card): string[] {
  return [fields.sense, ...(rulesOf(card, card.order).inputs ?? [])].flatMap((field) => {
    const value = card.order.inputs[field.path];
    if (!value || field.control === "number" || field.path === "clarity") return [];
    return [value === true ? labelOf(field) : shownValue(field, value)];
  });
}

function findViews(card: Card): object[] {
  return card.finds.flatMap((find) => {
    const [finder] = findersOf(card, find.id);
    if (!find.revealed && !(find.hidden && finder)) return [];
    const readings = (finder ? [finder] : card.rows).flatMap(({ readings }) => readings);
    return [{ ...find, direction: readings.find((reading) => reading.find === find.id)?.direction }];
  });
}

export function viewOf(card: Card): object {
  const { order, rows, sites, clock, job } = card;
  return {
    ...card,
    task: taskOf(order.kind),
    live: !card.undone && !job.steps.length,
    time: clock.seconds > 0 && duration(clock.seconds),
    sites: sites.map((site, index) => siteView(card, site, index)),
    rows: rows.filter(({ site }) => site === undefined).map((row) => rowView(card, row)),
    conditions: conditionsOf(card),
    finds: findViews(card),
    blankWall: rows.some(({ readings }) => readings.some(isBlankWall)),
    listening: order.kind === "listen" && !isKnownSound(order) && rulesOf(card, order),
    questions,
  };
}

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
import { situationFields } from "../../../rules/catalogue.js";
import type { Result } from "../../../rules/engine.js";
import { questions } from "../../../rules/rule-set.js";
import { totalOf } from "../../../rules/test.js";
import { words } from "../../words.js";
import { labelOf, shownValue } from "../controls.js";
import { duration, percent, signed, termList } from "../format.js";

const NEARBY_SHOWN = 6;

/** "d20: 2, needs 3 or less (15%, 3 in 20)". */
function arithmetic({ dice, roll, comparison, target, terms, percent: points }: Result): string {
  const [faces] = dice;
  if (!faces) return "";
  const bonus = totalOf(terms);
  const sum = words(`KEENEARS.Roll.${comparison}`, {
    dice: `${dice.length > 1 ? dice.length : ""}d${faces}`,
    roll,
    target,
    bonus: signed(bonus),
    total: roll + bonus,
  });
  if (points === undefined) return sum;
  return words(`KEENEARS.Roll.${faces === 20 ? "inTwenty" : "percent"}`, {
    sum,
    percent: percent(Math.max(0, points) / 100),
    target: Math.max(0, target),
  });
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
    arithmetic: arithmetic(result),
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
    tries: card.order.kind === "notice" ? undefined : row.entry?.tries,
    assumed: listed("Field", row.assumed),
    learned: listed("Choice.question", [...new Set([...(row.learned ?? []), ...answered])]),
    answered: answered.length > 0,
    discovery: row.discovery && { ...row.discovery, roll: row.discovery.rolls[0] },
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
    mapped: card.order.kind === "listen" && !isKnownSound(card.order),
    nearby: nearby.slice(0, NEARBY_SHOWN),
    further: nearby.slice(NEARBY_SHOWN),
    quiet: !audibleAt(site).length && !site.prepared?.text,
    guidance: site.clarity ?? "vague",
  };
}

/** What the GM chose in the dialog, where no term of the arithmetic shows it. */
function conditionsOf({ order }: Card): string[] {
  return situationFields.flatMap((field) => {
    const value = order.inputs[field.path];
    if (!value || field.control === "number" || field.path === "clarity") return [];
    return [value === true ? labelOf(field) : shownValue(field, value)];
  });
}

function findViews(card: Card): object[] {
  return card.finds.flatMap((find) => {
    const [finder] = findersOf(card, find.id);
    if (!find.revealed && !(find.hidden && finder)) return [];
    const readings = (finder ? [finder] : card.rows).flatMap(({ readings }) => readings);
    const thing = words("KEENEARS.Card.thing", {
      kind: find.name ?? words(`KEENEARS.Term.${find.target}`),
      direction: words(`KEENEARS.Compass.${readings.find((reading) => reading.find === find.id)?.direction}`),
    });
    return [{ ...find, thing }];
  });
}

export function viewOf(card: Card): object {
  const { order, rows, sites, clock, job } = card;
  const rules = rulesOf(card, order);
  const listening = order.kind === "listen" && !isKnownSound(order);
  return {
    ...card,
    task: taskOf(order.kind),
    live: !card.undone && !job.steps.length,
    pending: job.steps[0]?.type,
    time: clock.seconds > 0 && duration(clock.seconds),
    sites: sites.map((site, index) => siteView(card, site, index)),
    rows: rows.filter(({ site }) => site === undefined).map((row) => rowView(card, row)),
    conditions: conditionsOf(card),
    finds: findViews(card),
    blankWall: rows.some(({ readings }) => readings.some(isBlankWall)),
    mayRest: listening && rules.strain !== undefined,
    mayImprove: listening && rules.lockout !== undefined,
    questions: listening && rules.followUps && questions,
  };
}

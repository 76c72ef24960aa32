import type { RuleSetId } from "../../rules/catalogue.js";
import type { Task } from "../../rules/rule-set.js";
import { kindOf, ruleSetFor } from "../kinds/catalogue.js";
import type { Localize } from "../language.js";
import { groupBy, present, unique } from "../lists.js";
import type { SummaryOfRoom, SummaryResult } from "../parts/card.js";
import { longestOf } from "../plan.js";
import type { Card, RolledCheck, Row } from "../storage/card.js";
import { successesOf } from "../storage/outcomes.js";

/** What macros and other modules learn of a check. Unlike the card's own format, it is promised for good. */
export interface Summary extends SummaryOfRoom {
  messageId: string;
  sceneId: string;
  task: Task;
  rules: RuleSetId;
  /** How long the check took, whether or not the clock was moved. */
  seconds: number;
  results: SummaryResult[];
}

function resultFor(checks: RolledCheck[], rows: [Row, ...Row[]]): SummaryResult {
  const check = checks.find((candidate) => candidate.rows.includes(rows[0]));
  const mentions = checks.flatMap(({ spec, secrets }) =>
    kindOf(spec.kind).secrets?.success === "found" ? secrets : [],
  );
  const successes = rows.flatMap(successesOf);
  return {
    actorUuid: rows[0].actorUuid,
    name: rows[0].name,
    barred: rows.every(({ barredReason }) => barredReason),
    rolls: rows.flatMap(({ rolls }) => rolls),
    success: successes.length > 0,
    found: unique(
      mentions.flatMap(({ id, on }) => (successes.some(({ secret }) => secret === id) ? [on] : [])),
    ),
    ...(check && kindOf(check.spec.kind).card.summary?.(check, rows[0])),
  };
}

function summaryFor(messageId: string, card: Card, checks: [RolledCheck, ...RolledCheck[]]): Summary[] {
  const [{ spec }] = checks;
  const { reportedAs: task = kindOf(spec.kind).task } = kindOf(spec.kind);
  if (!task) return [];
  const times = checks.flatMap((check) =>
    check.rows.map(({ character, seconds = check.seconds }) => ({ character, seconds })),
  );
  const results = groupBy(
    checks.flatMap(({ rows }) => rows),
    ({ character }) => character,
  ).map((rows) => resultFor(checks, rows));
  return [
    {
      messageId,
      sceneId: card.scene,
      task,
      rules: ruleSetFor(card, spec.kind),
      seconds: longestOf(times),
      ...kindOf(spec.kind).card.summaryOfAll?.(checks),
      results,
    },
  ];
}

/** One for each kind of check, or combination of kinds. */
export const summariesOf = (messageId: string, card: Card): Summary[] =>
  groupBy(card.checks, ({ spec }) => spec.partOf ?? spec.kind).flatMap((checks) =>
    summaryFor(messageId, card, checks),
  );

/** What is left to read of a card with the module disabled. */
export const plainLines = ({ checks }: Card, localize: Localize): string[] =>
  checks.flatMap(({ spec, rows }) => [
    localize(`KEENEARS.Kind.${spec.kind}.name`),
    ...rows.map(({ name, barredReason, outcomes }) => {
      const keys = barredReason ? [barredReason] : outcomes.map(kindOf(spec.kind).card.outcomeLabel);
      return present(name, keys.map((key) => localize(key)).join(", ")).join(": ");
    }),
  ]);

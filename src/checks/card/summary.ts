import type { SoundKind } from "../../bestiary/index.js";
import type { RuleSetId } from "../../rules/catalogue.js";
import type { Task } from "../../rules/rule-set.js";
import { kinds, ruleSetFor } from "../kinds/index.js";
import type { Localize } from "../language.js";
import { groupBy, unique } from "../lists.js";
import { longestOf } from "../plan.js";
import type { Card, RolledCheck, Row } from "../storage/card.js";
import { successesOf } from "./outcomes.js";

/** What macros and other modules learn of a check. Unlike the card's own format, it is promised for good. */
export interface Summary {
  messageId: string;
  sceneId: string;
  task: Task;
  rules: RuleSetId;
  /** How long the check took, whether or not the clock was moved. */
  seconds: number;
  results: {
    actorUuid: string;
    name: string;
    barred: boolean;
    rolls: number[];
    success: boolean;
    /** Ids of the walls, tokens and tiles that a search found. */
    found: string[];
    /** For a listen: each token that makes a sound in this listener's earshot, whatever the roll. */
    audible?: { id: string; sound: SoundKind }[];
  }[];
}

function resultFor(checks: RolledCheck[], rows: [Row, ...Row[]]): Summary["results"][number] {
  const check = checks.find((candidate) => candidate.rows.includes(rows[0]));
  const audible = check && kinds[check.spec.kind].audibleTo?.(check, rows[0]);
  const successes = rows.flatMap(successesOf);
  return {
    actorUuid: rows[0].actorUuid,
    name: rows[0].name,
    barred: rows.every(({ blockedReason }) => blockedReason),
    rolls: rows.flatMap(({ rolls }) => rolls),
    success: successes.length > 0,
    found: unique(successes.flatMap(({ find }) => find ?? [])),
    ...(audible && { audible: audible.map(({ id, kind }) => ({ id, sound: kind })) }),
  };
}

/** One for each kind of check, or combination of kinds. */
export const summariesOf = (messageId: string, card: Card): Summary[] =>
  groupBy(card.checks, ({ spec }) => spec.partOf ?? spec.kind).map((checks) => ({
    messageId,
    sceneId: card.scene,
    task: kinds[checks[0].spec.kind].reportedAs ?? kinds[checks[0].spec.kind].task,
    rules: ruleSetFor(card, checks[0].spec.kind),
    seconds: longestOf(
      checks.map(({ rows, seconds }) => ({ characters: rows.map(({ character }) => character), seconds })),
    ),
    results: groupBy(
      checks.flatMap(({ rows }) => rows),
      ({ character }) => character,
    ).map((rows) => resultFor(checks, rows)),
  }));

/** What is left to read of a card with the module disabled. */
export const plainLines = ({ checks }: Card, localize: Localize): string[] =>
  checks.flatMap(({ spec, rows }) => [
    localize(`KEENEARS.Kind.${spec.kind}.name`),
    ...rows.map(({ name, blockedReason, outcomes }) => {
      const keys = blockedReason ? [blockedReason] : outcomes.map(kinds[spec.kind].outcomeLabel);
      return `${name}: ${keys.map((key) => localize(key)).join(", ")}`;
    }),
  ]);

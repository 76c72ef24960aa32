import type { RuleSetId } from "../../rules/catalogue.js";
import type { Task } from "../../rules/rule-set.js";
import { kinds } from "../kinds/index.js";
import type { Localize } from "../language.js";
import type { Card } from "../storage/card.js";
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
  }[];
}

export const summariesOf = (messageId: string, { scene, rules, checks }: Card): Summary[] =>
  checks.map(({ spec, seconds, rows }) => ({
    messageId,
    sceneId: scene,
    task: kinds[spec.kind].task,
    rules,
    seconds,
    results: rows.map((row) => ({
      actorUuid: row.actorUuid,
      name: row.name,
      barred: row.blockedReason !== undefined,
      rolls: row.rolls,
      success: successesOf(row).length > 0,
      found: successesOf(row).flatMap(({ find }) => find ?? []),
    })),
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

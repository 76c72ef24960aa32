import { isBlankWall, succeeded, type Card } from "../checks/card/card.js";
import { taskOf } from "../checks/order.js";
import type { RuleSetId } from "../rules/catalogue.js";
import type { Task } from "../rules/rule-set.js";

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

export const summaryOf = (messageId: string, { order, rules, rows, clock }: Card): Summary => ({
  messageId,
  sceneId: order.scene,
  task: taskOf(order.kind),
  rules,
  seconds: clock.seconds,
  results: rows.map(({ actorUuid, name, bar, rolls, readings }) => {
    const successes = readings.filter((reading) => succeeded(reading) && !isBlankWall(reading));
    const found = successes.flatMap(({ find }) => find ?? []);
    return { actorUuid, name, barred: bar !== undefined, rolls, success: successes.length > 0, found };
  }),
});

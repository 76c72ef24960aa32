import type { FirstTimeRoll } from "../../rules/rule-set.js";
import { rulesOf } from "../kinds/catalogue.js";
import type { Card } from "../storage/card.js";

// An undo takes back only what no other card still stands on.

/** An actor's latest first-time roll, if every check that has used it is undone. The cards are in order. */
export function unusedRoll(cards: Card[], actorUuid: string): FirstTimeRoll | undefined {
  for (const card of cards.toReversed()) {
    const row = card.checks
      .filter(({ spec }) => rulesOf(card, spec.kind).firstTimeRoll)
      .flatMap(({ rows }) => rows)
      .find((candidate) => candidate.actorUuid === actorUuid && !candidate.barredReason);
    if (row && !card.undone) return undefined;
    if (row?.firstTimeRoll) return row.firstTimeRoll;
  }
  return undefined;
}

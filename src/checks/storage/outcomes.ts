import type { Card, RolledCheck, RollOutcome, Row } from "./card.js";
import type { Outcome } from "./history.js";

export const succeeded = ({ result, voided, overruled = false }: RollOutcome): boolean =>
  (result.success && !voided) !== overruled;

/** A search roll that had nothing in reach to be read against. */
export const isBlankWall = ({ target, find }: RollOutcome): boolean =>
  target !== undefined && find === undefined;

/** Whether a listen or a notice check came off. Its own outcome is the first. */
export const perceived = ({ outcomes: [own] }: Pick<Row, "outcomes">): boolean =>
  own !== undefined && succeeded(own);

export const successesOf = ({ outcomes }: Pick<Row, "outcomes">): RollOutcome[] =>
  outcomes.filter((outcome) => succeeded(outcome) && !isBlankWall(outcome));

export const findersOf = ({ rows }: RolledCheck, id: string): Row[] =>
  rows.filter((row) => successesOf(row).some(({ find }) => find === id));

export const rolledIn = <Detail>({ rows }: RolledCheck<unknown, Detail>): Row<Detail>[] =>
  rows.filter(({ barredReason }) => !barredReason);

export const rowsOf = ({ checks }: Card): Row[] => checks.flatMap(({ rows }) => rows);

/** What the history keeps of a row. A contest with a sneak is no attempt of its own. */
export function outcomeOf(row: Pick<Row, "outcomes">): Outcome {
  return {
    result: successesOf(row).some(({ sneak }) => sneak === undefined) ? "success" : "failure",
    covered: row.outcomes.flatMap((outcome) =>
      outcome.find ? [{ id: outcome.find, result: succeeded(outcome) ? "success" : "failure" } as const] : [],
    ),
  };
}

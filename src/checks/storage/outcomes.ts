import { groupBy } from "../lists.js";
import type { Card, RolledCheck, RollOutcome, Row } from "./card.js";
import type { Outcome } from "./history.js";
import { objectOf } from "./secrets.js";

export const succeeded = ({ result, voided, overruled = false }: RollOutcome): boolean =>
  (result.success && !voided) !== overruled;

/** A search roll that had nothing in reach to be read against. */
export const isBlankWall = ({ target, secret }: RollOutcome): boolean =>
  target !== undefined && secret === undefined;

/** Whether a listen or a notice check came off. Its own outcome is the first. */
export const perceived = ({ outcomes: [own] }: Pick<Row, "outcomes">): boolean =>
  own !== undefined && succeeded(own);

export const successesOf = ({ outcomes }: Pick<Row, "outcomes">): RollOutcome[] =>
  outcomes.filter((outcome) => succeeded(outcome) && !isBlankWall(outcome));

export const findersOf = ({ rows }: RolledCheck, id: string): Row[] =>
  rows.filter((row) => successesOf(row).some(({ secret }) => secret === id));

export const rolledIn = <Detail>({ rows }: RolledCheck<unknown, Detail>): Row<Detail>[] =>
  rows.filter(({ barredReason }) => !barredReason);

export const rowsOf = ({ checks }: Card): Row[] => checks.flatMap(({ rows }) => rows);

/** What the history keeps of a row. A contest with a sneak is no attempt of its own. */
export function outcomeOf(row: Pick<Row, "outcomes">): Outcome {
  return {
    result: successesOf(row).some(({ sneak }) => sneak === undefined) ? "success" : "failure",
    covered: groupBy(
      row.outcomes.flatMap((outcome) => (outcome.secret ? [{ id: objectOf(outcome.secret), outcome }] : [])),
      ({ id }) => id,
    ).map((same) => ({
      id: same[0].id,
      result: same.some(({ outcome }) => succeeded(outcome)) ? "success" : "failure",
    })),
  };
}

import type { Card, Row, Step } from "../storage/card.js";
import type { Change } from "../storage/history.js";

/** Gives the card more writes to make, as a new job. */
export const withPendingWrites = (card: Card, ...steps: Step[]): Card => ({
  ...card,
  job: { serial: card.job.serial + 1, steps: [...card.job.steps, ...steps], failed: false },
});

export const withJob = (card: Card, changes: Partial<Card["job"]>): Card => ({
  ...card,
  job: { ...card.job, ...changes },
});

export const owes = ({ job }: Card, type: Step["type"]): boolean =>
  job.steps.some((step) => step.type === type);

export function historySteps(rows: Row[], op: Change["op"]): Step[] {
  const changes = rows.flatMap(({ record }) => (record ? [{ op, record }] : []));
  return changes.length ? [{ type: "history", changes }] : [];
}

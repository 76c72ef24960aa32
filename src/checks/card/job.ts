import type { Card, Row, Step } from "../storage/card.js";
import type { AttemptRecord, Change } from "../storage/history.js";
import type { ListeningPost } from "../storage/post.js";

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

/** Whether the card has yet to write what one of these characters did in such a check. */
export const owesHistory = ({ job }: Card, isWanted: (record: AttemptRecord) => boolean): boolean =>
  job.steps.some((step) => step.type === "history" && step.changes.some(({ record }) => isWanted(record)));

/** Has the scene keep the hints that the card has at these posts. */
export function hintSteps(posts: ListeningPost[]): Step[] {
  const places = posts.flatMap(({ place }) => place ?? []);
  return places.length ? [{ type: "keepHints", places }] : [];
}

import type { Drawing } from "../parts/card.js";
import type { Card, RolledCheck, Row, Write } from "../storage/card.js";
import type { Change } from "../storage/history.js";
import { perceived } from "../storage/outcomes.js";
import type { SecretChange } from "../storage/secrets.js";

// A button gives a new card, which lists any writes that it owes the world.

export const withWrites = (card: Card, ...writes: Write[]): Card =>
  writes.length
    ? withPending(card, {
        serial: card.pending.serial + 1,
        writes: [...card.pending.writes, ...writes],
        failed: false,
      })
    : card;

export const withPending = (card: Card, changes: Partial<Card["pending"]>): Card => ({
  ...card,
  pending: { ...card.pending, ...changes },
});

/** The card, with one of its checks changed. */
export function revised<Detail, RowDetail>(
  { card, check }: Pick<Drawing<Detail, RowDetail>, "card" | "check">,
  changes: Partial<RolledCheck<Detail, RowDetail>>,
  ...writes: Write[]
): Card {
  const checks = card.checks.map((one) => (one === check ? { ...check, ...changes } : one));
  return withWrites({ ...card, checks }, ...writes);
}

/** A row whose success is now put in other words has not been told them. */
export const withOtherWords = <Detail>(row: Row<Detail>): Row<Detail> =>
  row.told && perceived(row) ? { ...row, told: false } : row;

export const secretWrites = (secrets: SecretChange[]): Write[] =>
  secrets.length ? [{ type: "secrets", secrets }] : [];

/** What becomes of secrets is written in the same update as the history. */
export function historyWrites(changes: Change[], secrets: SecretChange[] = []): Write[] {
  return changes.length ? [{ type: "history", changes, secrets }] : secretWrites(secrets);
}

export function changesIn(rows: Row[], op: Change["op"]): Change[] {
  return rows.flatMap(({ record }) => (record ? [{ op, record }] : []));
}

export const owes = ({ pending }: Card, type: Write["type"]): boolean =>
  pending.writes.some((write) => write.type === type);

/** The changes to histories that a card has yet to write. */
export const historyOwed = ({ pending }: Card): Change[] =>
  pending.writes.flatMap((write) => (write.type === "history" ? write.changes : []));

import { kinds, rulesOf } from "../kinds/index.js";
import { present } from "../lists.js";
import { repeated, requestsIn, type Repetition } from "../spec.js";
import type { Card, RolledCheck, Row, Step } from "../storage/card.js";
import type { CheckSpec } from "../storage/spec.js";
import { MAX_HINT, withinLimit } from "../text.js";
import { hintSteps, historySteps, withPendingWrites } from "./job.js";
import { findersOf, outcomeOf, perceived, postsOf, rowsOf } from "./outcomes.js";

// What the GM's buttons do. Each gives a new card, with any writes that it owes the world as its job.

export const withCheck = (card: Card, index: number, revise: (check: RolledCheck) => RolledCheck): Card => ({
  ...card,
  checks: card.checks.map((check, at) => (at === index ? revise(check) : check)),
});

/** A row whose success is now put in other words has not been told them. */
export const withOtherWords = (row: Row): Row => (row.told && perceived(row) ? { ...row, told: false } : row);

/** Takes in the hints and answers that the GM has rewritten. Each box is named for its check, then for itself. */
export function withEdits(card: Card, edits: ReadonlyMap<string, string>): Card {
  const checks = card.checks.map((check, index) => {
    const own = [...edits].flatMap(([name, value]): [string, string][] =>
      name.endsWith(`@${index}`)
        ? [[name.slice(0, name.lastIndexOf("@")), withinLimit(value, MAX_HINT)]]
        : [],
    );
    const edited = own.length ? kinds[check.spec.kind].withEdits?.(check, new Map(own)) : undefined;
    return edited ? { ...edited, rows: edited.rows.map(withOtherWords) } : check;
  });
  const before = postsOf(card);
  const steps = hintSteps(postsOf({ checks }).filter((post) => !before.includes(post)));
  return steps.length ? withPendingWrites({ ...card, checks }, ...steps) : { ...card, checks };
}

export function undo(card: Card): Card {
  const revealed = card.checks.flatMap(({ finds }) => finds).filter((find) => find.revealed);
  const steps = present<Step>(
    ...historySteps(rowsOf(card), "remove"),
    card.checks.some(({ spec }) => rulesOf(card, spec.kind).firstTimeRoll) && { type: "forgetRolls" },
    ...revealed.map((find): Step => ({ type: "reveal", find, shown: false })),
    ...card.checks.map(
      ({ alerted }) => alerted && ({ type: "alert", tokens: alerted, alerted: false } as const),
    ),
    card.clock.runs && card.clock.seconds > 0 && { type: "rewindClock" },
    { type: "untell" },
    ...hintSteps(postsOf(card)),
    card.checks.some(({ spec }) => requestsIn(spec).length) && { type: "requests" },
  );
  return withPendingWrites({ ...card, undone: true }, ...steps);
}

export const improve = (card: Card, index: number): Card =>
  withPendingWrites(
    withCheck(card, index, (check) => ({ ...check, improved: true })),
    ...historySteps(card.checks[index]?.rows ?? [], "lift"),
  );

export function overrule(card: Card, checkIndex: number, rowIndex: number, outcomeIndex: number): Card {
  const check = card.checks[checkIndex];
  const old = check?.rows[rowIndex];
  if (!check || !old) return card;
  const outcomes = old.outcomes.map((outcome, index) =>
    index === outcomeIndex ? { ...outcome, overruled: !outcome.overruled } : outcome,
  );
  const record = old.record && { ...old.record, outcome: outcomeOf({ ...old, outcomes }) };
  const row: Row = { ...old, outcomes, record, told: old.told && false };
  const revised = { ...check, rows: check.rows.with(rowIndex, row) };
  // What nobody has found any longer is hidden again.
  const lost = check.finds.filter(({ id, revealed }) => revealed && !findersOf(revised, id).length);
  const finds = check.finds.map((find) => (lost.includes(find) ? { ...find, revealed: false } : find));
  return withPendingWrites(
    withCheck(card, checkIndex, () => ({ ...revised, finds })),
    ...lost.map((find): Step => ({ type: "reveal", find, shown: false })),
    ...present<Step>(
      record && { type: "history", changes: [{ op: "amend", record, former: old.record?.outcome }] },
    ),
  );
}

export function reveal(card: Card, index: number, id: string): Card {
  const check = card.checks[index];
  const find = check?.finds.find((candidate) => candidate.id === id);
  if (!check || !find) return card;
  const finds = check.finds.map((other) => (other === find ? { ...find, revealed: true } : other));
  return withPendingWrites(
    withCheck(card, index, () => ({ ...check, finds })),
    { type: "reveal", find, shown: true },
  );
}

/** Marks every find as one that its finders are to be told of. */
export const whisperFinds = (card: Card): Card => ({
  ...card,
  checks: card.checks.map((check) => ({
    ...check,
    finds: check.finds.map((find) => ({ ...find, whispered: true })),
  })),
});

export function repeatOf(check: RolledCheck, changes: Omit<Repetition, "text" | "heard">): CheckSpec {
  const helmeted = check.rows.filter(({ blockedReason }) => blockedReason === "KEENEARS.Blocked.helmet");
  return repeated(
    check.spec,
    { ...changes, ...kinds[check.spec.kind].carried?.(check) },
    helmeted.map(({ character }) => character),
  );
}

import type { Change, Entry, History, Listen, Outcome, Tally } from "../storage/history.js";
import { entriesOf, entryAt, firstTryAt, withEntries, withOldRepeatFolded } from "./history.js";
import { liftedBy, withFailures, withoutLift } from "./lockouts.js";
import { LISTENS_KEPT } from "./strain.js";

const NO_TRIES: Tally = { tries: 0, successes: 0, unknown: 0 };

/** Adds a try, or with a count of -1 takes it back. */
const tallied = <T extends Tally>(tally: T, result: Outcome["result"], count: number): T => ({
  ...tally,
  tries: tally.tries + count,
  successes: Math.max(0, tally.successes + (result === "success" ? count : 0)),
  unknown: Math.max(0, tally.unknown + (result === "unknown" ? count : 0)),
});

function talliedAmong<Id>(
  tallies: (Tally & { id: Id })[],
  id: Id,
  result: Outcome["result"],
  count: number,
): (Tally & { id: Id })[] {
  const all = tallies.some((tally) => tally.id === id) ? tallies : [...tallies, { id, ...NO_TRIES }];
  return all
    .map((tally) => (tally.id === id ? tallied(tally, result, count) : tally))
    .filter(({ tries }) => tries > 0);
}

function withOutcome(entry: Entry, { result, covered, learned, lockout }: Outcome, count: number): Entry {
  return {
    ...tallied(entry, result, count),
    covered: covered.reduce((all, thing) => talliedAmong(all, thing.id, thing.result, count), entry.covered),
    learned: learned ? talliedAmong(entry.learned, learned, "success", count) : entry.learned,
    lockouts: lockout ? withFailures(entry.lockouts, lockout, count) : entry.lockouts,
  };
}

function changedEntry(entry: Entry, { op, record, former = record.outcome }: Change, check: string): Entry {
  switch (op) {
    case "add":
      return { ...withOutcome(entry, record.outcome, 1), time: record.time, date: record.date };
    case "remove":
      return {
        ...withoutLift(withOutcome(entry, record.outcome, -1), check),
        ...(entry.tries === record.tries && record.previous),
      };
    case "amend":
      return withOutcome(withOutcome(entry, former, -1), record.outcome, 1);
    case "lift":
      return liftedBy(entry, check);
  }
}

function changedListens(listens: Listen[], { op, record }: Change, check: string): Listen[] {
  if (op === "remove") return listens.filter((listen) => listen.check !== check);
  if (op !== "add" || record.run === undefined) return listens;
  return [...listens, { check, run: record.run, ended: record.time }].slice(-LISTENS_KEPT);
}

function changedHelmet(
  { bareheaded }: History,
  { op, record }: Change,
  check: string,
): History["bareheaded"] {
  if (op === "remove") return bareheaded.filter((position) => position.check !== check);
  if (op !== "add" || !record.helmet) return bareheaded;
  const { on, ...position } = record.helmet;
  return on ? [] : [{ check, ...position }];
}

export function applyChange(history: History, change: Change, check: string): History {
  const { kind, place, time, date, resets, name } = change.record;
  if (resets !== history.resets) return history;
  // A repeat may since have been folded into the first search of its place.
  const old =
    entryAt(history, kind, place) ??
    (change.op === "add" ? undefined : entryAt(history, kind, firstTryAt(place)));
  const entry = changedEntry(
    old ?? { place, ...NO_TRIES, time, date, covered: [], learned: [], lifts: 0, lockouts: [] },
    change,
    check,
  );
  const before = entriesOf(history, kind);
  const entries = (old ? before.with(before.indexOf(old), entry) : [...before, entry]).filter(
    ({ tries }) => tries > 0,
  );
  return {
    ...withEntries(history, kind, withOldRepeatFolded(entries)),
    name,
    listens: changedListens(history.listens, change, check),
    bareheaded: changedHelmet(history, change, check),
  };
}

import { unique } from "../lists.js";
import type { Entry, History, Lockout, LockoutId } from "../storage/history.js";

/** A lifted lockout is kept so that undoing the lift brings it back, but only for so long. */
const LIFTS_KEPT = 4;

const isLockout = (a: LockoutId, b: LockoutId): boolean => a.lifts === b.lifts && a.feet === b.feet;

/** The lockout that still deafens a listener who is now so far from the door. */
export function lockoutAt(entry: Entry | undefined, feet: number, closerFeet: number): LockoutId | undefined {
  const found = entry?.lockouts.find(
    (lockout) => !lockout.liftedBy.length && lockout.feet - Math.round(feet) < closerFeet,
  );
  return found && { lifts: found.lifts, feet: found.feet };
}

/** Counting the lifts stops the undoing of an old failure from cancelling a newer one. */
export const newLockout = (entry: Entry | undefined, feet: number): LockoutId => ({
  lifts: entry?.lifts ?? 0,
  // Adding 0 turns -0 into 0, as storing it would.
  feet: Math.round(feet) + 0,
});

export function withFailures(lockouts: Lockout[], id: LockoutId, count: number): Lockout[] {
  const all = lockouts.some((lockout) => isLockout(lockout, id))
    ? lockouts
    : [...lockouts, { ...id, failures: 0, liftedBy: [] }];
  return all
    .map((lockout) => (isLockout(lockout, id) ? { ...lockout, failures: lockout.failures + count } : lockout))
    .filter(({ failures }) => failures > 0);
}

export function liftedBy(entry: Entry, check: string): Entry {
  const lockouts = entry.lockouts
    .map((lockout) => ({ ...lockout, liftedBy: unique([...lockout.liftedBy, check]) }))
    .filter((lockout) => lockout.liftedBy.length <= LIFTS_KEPT);
  return { ...entry, lockouts, lifts: entry.lifts + 1 };
}

export const withoutLift = (entry: Entry, check: string): Entry => ({
  ...entry,
  lockouts: entry.lockouts.map((lockout) => ({
    ...lockout,
    liftedBy: lockout.liftedBy.filter((id) => id !== check),
  })),
});

/** Opening a door improves conditions for everyone who has failed at it, and nothing takes that back. */
export function withDoorOpened(history: History, ids: string[]): History {
  const isLocked = ({ place, lockouts }: Entry): boolean =>
    lockouts.length > 0 && place.type === "door" && ids.includes(place.id);
  if (!history.places.some(({ entries }) => entries.some(isLocked))) return history;
  const places = history.places.map(({ kind, entries }) => ({
    kind,
    entries: entries.map((entry) =>
      isLocked(entry) ? { ...entry, lockouts: [], lifts: entry.lifts + 1 } : entry,
    ),
  }));
  return { ...history, places };
}

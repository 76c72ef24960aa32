import { questions, type Question } from "../../rules/rule-set.js";
import type { Kind } from "../order.js";
import type { Ledger, Place } from "./ledger.js";

// A place's tallies are named:
//   "heard"           successful listens, after which questions may be asked
//   a question        answers learned
//   "lifts"           how often conditions have improved
//   "fail<n>@<feet>"  failures since the nth lift, so far from the door
//   a feature's id    searches that had it in reach

export const HEARD = "heard";

export const hasHeard = (place?: Place): boolean => HEARD in (place?.tallies ?? {});

export const learnedAt = (place?: Place): Question[] =>
  questions.filter((question) => place?.tallies[question]);

export const hasCovered = (ledger: Ledger, kind: Kind, featureId: string): boolean =>
  ledger.places.some((place) => place.kind === kind && featureId in place.tallies);

const failurePrefix = (place?: Place): string => `fail${place?.tallies.lifts ?? 0}@`;

export const failureAt = (place: Place | undefined, feet: number): string =>
  failurePrefix(place) + Math.round(feet);

const failuresAt = (place?: Place): string[] =>
  Object.keys(place?.tallies ?? {}).filter((name) => name.startsWith(failurePrefix(place)));

/** The failure that still deafens a listener who is now so far from the door. */
export function lockingFailure(
  place: Place | undefined,
  feet: number,
  closerFeet: number,
): string | undefined {
  return failuresAt(place).find((name) => Number(name.split("@")[1]) - Math.round(feet) < closerFeet);
}

/** Counting the lifts stops the undoing of an old failure from cancelling a newer one. */
export function lifted(place: Place): Place {
  if (!failuresAt(place).length) return place;
  const kept = Object.entries(place.tallies).filter(
    ([name]) => !name.startsWith("fail") || !name.includes("@"),
  );
  return { ...place, tallies: { ...Object.fromEntries(kept), lifts: (place.tallies.lifts ?? 0) + 1 } };
}

export function retallied(place: Place, removed: readonly string[], added: readonly string[]): Place {
  const tallies = new Map(Object.entries(place.tallies));
  for (const name of removed) tallies.set(name, (tallies.get(name) ?? 0) - 1);
  for (const name of added) tallies.set(name, Math.max(0, tallies.get(name) ?? 0) + 1);
  return { ...place, tallies: Object.fromEntries([...tallies].filter(([, count]) => count > 0)) };
}

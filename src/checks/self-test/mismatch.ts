import { distance, type Point } from "../../map/geometry.js";
import { isRecord } from "../../rules/values.js";

/** One way in which an observation is not what the module counts on. It is in the code's words, for a bug report. */
export interface Mismatch {
  what: string;
  expected: string;
  seen: string;
}

/** In pixels. Foundry rounds positions. */
const SAME_PLACE = 1.5;

const withSortedKeys = (_key: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

const written = (value: unknown): string => JSON.stringify(value, withSortedKeys) ?? "undefined";

export const mismatchUnless = (
  isRight: boolean,
  what: string,
  seen: unknown,
  expected: string,
): Mismatch[] => (isRight ? [] : [{ what, expected, seen: written(seen) }]);

export const equal = (what: string, seen: unknown, expected: unknown): Mismatch[] =>
  mismatchUnless(written(seen) === written(expected), what, seen, written(expected));

/** Compares the fields that are expected, and no others. */
export const matching = <T extends object>(seen: T, expected: Partial<T>): Mismatch[] =>
  Object.entries(expected).flatMap(([name, value]) => equal(name, Reflect.get(seen, name), value));

/** For an observation that is only a list of facts, all of which must hold. */
export const allTrue = (facts: Record<string, boolean>): Mismatch[] =>
  Object.entries(facts).flatMap(([name, fact]) => equal(name, fact, true));

const pointOf = ({ x, y }: Point): Point => ({ x, y });

export const samePlace = (what: string, seen: Point | undefined, expected: Point): Mismatch[] =>
  mismatchUnless(
    seen !== undefined && distance(seen, expected) <= SAME_PLACE,
    what,
    seen && pointOf(seen),
    written(pointOf(expected)),
  );

/** Our answer to a question that Foundry can answer too. */
export interface Answers {
  question: string;
  ours: boolean;
  foundrys: boolean;
}

/** The questions are chosen to get both answers, so agreeing on only one of them proves nothing. */
export function agreeing({ answers }: { answers: Answers[] }): Mismatch[] {
  const given = [...new Set(answers.map(({ foundrys }) => foundrys))].sort();
  return [
    ...answers.flatMap(({ question, ours, foundrys }) => equal(question, foundrys, ours)),
    ...equal("answers", given, [false, true]),
  ];
}

import { plain } from "../rules/plain-text.js";
import { readRace, type Race } from "../rules/race.js";
import { isBlank, valueAt } from "../rules/values.js";
import type { ActorData } from "./reader.js";

/** A game system's getters and methods may throw, which must cost no more than the one value. */
export function unlessItThrows<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export const at = (data: unknown, path: string): unknown => unlessItThrows(() => valueAt(data, path));

/** The value at the first of these paths that has one. */
export const firstAt = (data: unknown, ...paths: string[]): unknown =>
  paths.map((path) => at(data, path)).find((value) => !isBlank(value));

/** The members of an array, Set, Map or keyed object: a list is often one when stored, another when live. */
export function listOf(value: unknown): unknown[] {
  if (value instanceof Map || value instanceof Set) return [...value.values()];
  return typeof value === "object" && value ? Object.values(value) : [];
}

/** No name that means anything is longer, and some of the patterns that read names are slow on long ones. */
const LONGEST_TEXT = 500;

export const textOf = (value: unknown): string =>
  typeof value === "string" ? value.trim().slice(0, LONGEST_TEXT) : "";

export const nameOf = (item: unknown): string => textOf(at(item, "name"));

/** A name as the lists of words spell it. */
export const plainName = (item: unknown): string => plain(nameOf(item));

/** NaN for anything else, so that a sum with a missing term is missing too. */
export function numberOf(value: unknown): number {
  if (typeof value === "number") return value;
  const text = textOf(value).replace(/%$/, "");
  return text === "" ? NaN : Number(text);
}

export const sumOf = (terms: unknown[]): number =>
  terms.reduce((sum: number, term) => sum + (numberOf(term) || 0), 0);

export const itemsOf = ({ items }: ActorData, type: string): unknown[] =>
  items.filter((item) => at(item, "type") === type);

export const named = (list: readonly unknown[], name: RegExp): unknown =>
  list.find((entry) => name.test(plainName(entry)));

/** Undefined, not 0, when there is no number above 0 among them. */
export function highest(values: unknown[]): number | undefined {
  const positive = values.map(numberOf).filter((number) => number > 0);
  return positive.length > 0 ? Math.max(...positive) : undefined;
}

/** The first of the texts to name a race that the rules know. */
export const knownRace = (...texts: unknown[]): Race | undefined =>
  texts.map((text) => readRace(textOf(text))).find((race) => race !== "other");

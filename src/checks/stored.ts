import { valueAt } from "../rules/values.js";

/** The format of everything that this version stores. */
export const FORMAT = 1;

export const format = is.enums([FORMAT] as const);

/** The library's own `or(optional())` catches an error for every absent value, which is slow. */
export const maybe =
  <T>(schema: is.Cast<T>): is.Cast<T | undefined> =>
  (raw) =>
    raw === undefined ? raw : schema(raw);

export const text = maybe(is.string());
export const flag = maybe(is.boolean());
export const names = is.array(is.string());

/** Stored data that cannot be used, and so must be reported and left as it is. */
export type Fault = "damaged" | "newer";

export interface Stored<T> {
  value?: T;
  fault?: Fault;
}

export function isNewer(raw: unknown): boolean {
  return Number(valueAt(raw, "v")) > FORMAT;
}

export function readStored<T>(schema: is.Cast<T>, raw: unknown): Stored<T> {
  if (raw === undefined || raw === null) return {};
  if (isNewer(raw)) return { fault: "newer" };
  try {
    return { value: schema(raw) };
  } catch {
    return { fault: "damaged" };
  }
}

import * as v from "valibot";
import { valueAt } from "../rules/values.js";

/** The format of everything that this version stores. */
export const FORMAT = 1;

export const format = v.literal(FORMAT);

/** Stored data that cannot be used, and so must be reported and left as it is. */
export type Fault = "damaged" | "newer";

export interface Stored<T> {
  value?: T;
  fault?: Fault;
}

export function isNewer(raw: unknown): boolean {
  return Number(valueAt(raw, "v")) > FORMAT;
}

export function readStored<T>(schema: v.GenericSchema<unknown, T>, raw: unknown): Stored<T> {
  if (raw === undefined || raw === null) return {};
  if (isNewer(raw)) return { fault: "newer" };
  const parsed = v.safeParse(schema, raw);
  return parsed.success ? { value: parsed.output } : { fault: "damaged" };
}

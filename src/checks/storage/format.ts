import * as v from "valibot";
import { isBlank, isRecord, nest, type Readable, readValues, valueAt } from "../../rules/values.js";
import { groupBy, present, unique } from "../lists.js";

export const faultSchema = v.object({
  reason: v.picklist(["damaged", "newer"]),
  /** Paths within the value. None if it is unreadable as a whole. */
  fields: v.array(v.string()),
});

/** Stored data that cannot be used, and so must be reported and left as it is. */
export type Fault = v.InferOutput<typeof faultSchema>;

/** It has both where only some fields are at fault. */
export interface Stored<T> {
  value?: T;
  fault?: Fault;
}

/** One stored shape. Its version is one more than the number of its upgrades. */
export interface Format<T> {
  /** The first turns version 1 into version 2, and so on. */
  upgrades: v.GenericSchema[];
  read(current: unknown): Stored<T>;
}

export const text = v.optional(v.string());
export const flag = v.optional(v.boolean());
export const amount = v.optional(v.number());
export const texts = v.array(v.string());

const damaged = (fields: string[] = []): Fault => ({ reason: "damaged", fields });

/** Nothing of it can be read, so nothing may be written into it. */
export const isLocked = ({ value, fault }: Stored<unknown>): boolean =>
  fault !== undefined && value === undefined;

export const versionOf = ({ upgrades }: Format<unknown>): number => upgrades.length + 1;

/** Reads all of a value or none of it. */
export function whole<T>(schema: v.GenericSchema<unknown, T>): Format<T>["read"] {
  return (raw) => {
    const result = v.safeParse(schema, raw, { abortEarly: true });
    return result.success
      ? { value: result.output }
      : { fault: damaged(present(v.getDotPath(result.issues[0]) ?? "")) };
  };
}

const keyOf = ({ path }: Readable): string => path.split(".")[0] ?? path;

/** "own" and "own.trap", for "own.trap.name". */
const groupsOf = ({ path }: Readable): string[] =>
  [...path.matchAll(/\./g)].map(({ index }) => path.slice(0, index));

/** For what people and macros write by hand: uses each field that can be read, and names the others. */
export function fieldByField<T>(fields: readonly Readable[]): Format<T>["read"] {
  // A scene may have thousands of these to read, each with two or three of its fields.
  const byKey = new Map(
    groupBy(fields, keyOf).map((same) => [keyOf(same[0]), { same, groups: unique(same.flatMap(groupsOf)) }]),
  );
  return (raw) => {
    const held = Object.keys(raw as object).flatMap((key) => byKey.get(key) ?? []);
    const { accepted, rejected } = readValues(
      held.flatMap(({ same }) => same),
      raw,
    );
    const isNoGroup = (path: string): boolean =>
      !isBlank(valueAt(raw, path)) && !isRecord(valueAt(raw, path));
    const faulty = [
      ...held.flatMap(({ groups }) => groups.filter(isNoGroup)),
      ...rejected.map(({ path }) => path),
    ];
    return { value: nest(accepted) as T, ...(faulty.length > 0 && { fault: damaged(faulty) }) };
  };
}

/** A macro or an Active Effect may leave the version out. */
export function readStored<T>(format: Format<T>, raw: unknown): Stored<T> {
  if (isBlank(raw)) return {};
  if (!isRecord(raw)) return { fault: damaged() };
  const version = Number(raw.v) || 1;
  if (version > versionOf(format)) return { fault: { reason: "newer", fields: [] } };
  let current: unknown = raw;
  for (const upgrade of format.upgrades.slice(version - 1)) {
    const { value, fault } = whole(upgrade)(current);
    if (fault) return { fault };
    current = value;
  }
  return format.read(current);
}

export const stamped = <T extends object>(format: Format<unknown>, value: T): T & { v: number } => ({
  v: versionOf(format),
  ...value,
});

/** Flags merge, so a value that is written over an older version's clears the fields that have gone. */
export const replacing = (old: unknown, value: object): Record<string, unknown> => ({
  ...(isRecord(old) && Object.fromEntries(Object.keys(old).map((name) => [name, null]))),
  ...value,
});

import type { Field, Value } from "./field.js";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === "string" && !value.trim());

/** The same few hundred paths are followed through every actor and item, and splitting them was most of the cost. */
const keysByPath = new Map<string, string[]>();

/** Follows a dotted path through any data, and gives undefined where it leads nowhere. */
export function valueAt(data: unknown, path: string): unknown {
  let keys = keysByPath.get(path);
  if (!keys) {
    keys = path.split(".");
    if (keysByPath.size < 1000) keysByPath.set(path, keys);
  }
  let node = data;
  for (const key of keys)
    node = typeof node === "object" && node ? (node as Record<string, unknown>)[key] : undefined;
  return node;
}

/** Turns `[["traits.alertness", 2]]` into `{ traits: { alertness: 2 } }`. */
export function nest(entries: Iterable<readonly [string, unknown]>): Record<string, unknown> {
  const nested: Record<string, unknown> = {};
  for (const [path, value] of entries) {
    const groups = path.split(".");
    const leaf = groups.pop() ?? path;
    const parent = groups.reduce((node, key) => (node[key] = Object.assign({}, node[key])), nested);
    parent[leaf] = value;
  }
  return nested;
}

/** What is needed of a field to read its value. */
export type Readable = Pick<Field, "path" | "read">;

export interface Values<F extends Readable = Field> {
  /** By path. A blank or rejected value is left out. */
  accepted: Map<string, Value>;
  rejected: F[];
}

/** Reads each field's value from nested data. */
export function readValues<F extends Readable>(fields: readonly F[], data: unknown): Values<F> {
  const values: Values<F> = { accepted: new Map(), rejected: [] };
  for (const field of fields) {
    const value = valueAt(data, field.path);
    if (isBlank(value)) continue;
    const clean = field.read(value);
    if (clean === undefined) values.rejected.push(field);
    else values.accepted.set(field.path, clean);
  }
  return values;
}

export const distinct = (fields: readonly Field[]): Field[] =>
  fields.filter((field, index) => fields.findIndex(({ path }) => path === field.path) === index);

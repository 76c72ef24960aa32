import type { Data } from "./types.js";

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const clone = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export const valueAt = (root: unknown, path: string): unknown =>
  path.split(".").reduce((value, key) => (isData(value) ? value[key] : undefined), root);

/** Dotted keys become nesting, at any depth (Foundry #13359). */
export function expand(data: Data): Data {
  const result: Data = {};
  for (const [path, value] of Object.entries(data)) {
    const leaf = isData(value) ? expand(value) : value;
    merge(result, path.split(".").reduceRight((inner, key) => ({ [key]: inner }), leaf) as Data, false);
  }
  return result;
}

/**
 * Objects merge, arrays are replaced whole, and "-=key" deletes (community wiki: flags, document).
 * That null is stored rather than deleting is assumed.
 */
export function merge<T extends Data>(target: T, changes: Data, applyDeletions = true): T {
  const into: Data = target;
  for (const [key, value] of Object.entries(changes)) {
    const old = into[key];
    if (key === "__proto__") continue;
    if (applyDeletions && key.startsWith("-=")) Reflect.deleteProperty(into, key.slice(2));
    else into[key] = isData(value) ? merge(isData(old) ? old : {}, value, applyDeletions) : value;
  }
  return target;
}

/** The part of `changes` that would alter `source`. */
export function difference(source: Data, changes: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const old = source[key];
    if (key.startsWith("-=")) {
      if (key.slice(2) in source) result[key] = value;
    } else if (isData(old) && isData(value)) {
      const inner = difference(old, value);
      if (Object.keys(inner).length > 0) result[key] = inner;
    } else if (JSON.stringify(old) !== JSON.stringify(value)) result[key] = value;
  }
  return result;
}

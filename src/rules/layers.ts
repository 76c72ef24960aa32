import type { Field, Value } from "./field.js";

/**
 * Merges values by path, each layer beating those before it. A value also clears its field's rival from the
 * earlier layers. Give the fields in force, so that a value left over from other rules clears nothing.
 */
export function layered(
  layers: readonly ReadonlyMap<string, Value>[],
  fields: readonly Pick<Field, "path" | "rival">[],
): Map<string, Value> {
  const rivalled = fields.filter(({ rival }) => rival);
  const merged = new Map<string, Value>();
  for (const layer of layers) {
    for (const { rival = "" } of rivalled.filter(({ path }) => layer.has(path))) {
      for (const path of merged.keys()) if (path.startsWith(rival)) merged.delete(path);
    }
    for (const [path, value] of layer) merged.set(path, value);
  }
  return merged;
}

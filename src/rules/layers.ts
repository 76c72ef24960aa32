import type { Field, Value } from "./field.js";

/**
 * Merges values by path, each layer beating those before it. A value also clears its field's rival from the
 * earlier layers. Give the fields in force, so that a value left over from other rules clears nothing.
 */
export function layered(
  layers: readonly ReadonlyMap<string, Value>[],
  fields: readonly Pick<Field, "path" | "rival">[],
): Map<string, Value> {
  return layers.reduce<Map<string, Value>>((below, layer) => {
    const rivals = fields.flatMap(({ path, rival }) => (rival && layer.has(path) ? [rival] : []));
    const kept = [...below].filter(([path]) => !rivals.some((rival) => path.startsWith(rival)));
    return new Map([...kept, ...layer]);
  }, new Map());
}

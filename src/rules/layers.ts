import type { Field, Value } from "./field.js";
import type { Knack } from "./character.js";
import { knackAt, removalPaths, thiefSkillFor } from "./own-chances.js";

type Layer = ReadonlyMap<string, Value>;

/** The paths in earlier layers that would outrank this layer's chance on a die, and so must give way to it. */
function outranking(knack: Knack, layer: Layer, earlier: Layer): string[] {
  const inSix = layer.has(`inSix.${knack}`);
  if (!inSix && !layer.has(`onDie.${knack}.chance`)) return [];
  const paths = inSix ? [`onDie.${knack}.faces`, `onDie.${knack}.chance`] : [];
  const skill = thiefSkillFor[knack];
  if (!skill || !earlier.has(skill)) return paths;
  // What takes the place of a thief's skill finds all that the skill did.
  return [...paths, skill, ...(knack === "traps" ? ["roomTrapsOnly"] : [])];
}

/** A skill at disarming replaces an earlier one, whichever form each is in. */
const replacedRemoval = (layer: Layer): string[] =>
  layer.has("removeTraps") || layer.has("onDie.disarm.chance") ? removalPaths : [];

/**
 * Merges values by path, each layer beating those before it, even where it gives a chance in another form.
 * Give the fields in force, so that a chance left over from other rules clears nothing.
 */
export function layered(
  layers: readonly Layer[],
  fields: readonly Pick<Field, "path">[],
): Map<string, Value> {
  const knacks = fields.flatMap(({ path }) => knackAt(path) ?? []);
  const merged = new Map<string, Value>();
  for (const layer of layers) {
    const findTraps = merged.get("findTraps");
    const replaced = knacks.flatMap((knack) => outranking(knack, layer, merged));
    for (const path of [...replaced, ...replacedRemoval(layer)]) merged.delete(path);
    for (const [path, value] of layer) merged.set(path, value);
    // A thief who is given another chance to find traps still disarms them as before.
    const canStillDisarm = ["findTraps", ...removalPaths].some((path) => merged.has(path));
    if (findTraps !== undefined && !canStillDisarm) merged.set("removeTraps", findTraps);
  }
  return merged;
}

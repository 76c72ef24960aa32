import { isRecord } from "../rules/values.js";
import { at, textOf } from "./data.js";
import type { Reader, Source } from "./reader.js";

/** Follows a path as people copy it from a macro, an Active Effect or a roll formula. */
function follow(typed: string): Source {
  const path = textOf(typed)
    .split(".")
    .map((part) => part.trim())
    .join(".")
    .replace(/^@?\s*(actor\.)?(system\.)?/i, "");
  return ({ system }) => {
    const found = at(system, path);
    return isRecord(found) && "value" in found ? found.value : found;
  };
}

/** A reader made of the data paths that the GM typed. */
export const typedReader = (paths: Record<string, string>): Reader => ({
  sources: Object.fromEntries(Object.entries(paths).map(([field, typed]) => [field, follow(typed)])),
});

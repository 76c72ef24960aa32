import { at, firstAt, textOf } from "./data.js";
import type { Source } from "./reader.js";

/** Follows a path as people copy it from a macro, an Active Effect or a roll formula. */
export function typedPath(typed: string): Source {
  return ({ system }) => {
    const path = textOf(typed)
      .replace(/\s*\.\s*/g, ".")
      .replace(/^@?\s*(actor\.)?(system\.)?/i, "");
    const found = at(system, path);
    return firstAt(system, `${path}.value`) ?? (at(found, "value") === undefined ? found : undefined);
  };
}

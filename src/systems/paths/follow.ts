import { isRecord } from "../../rules/values.js";
import { at, nameOf, textOf } from "../data.js";
import type { ActorData } from "../reader.js";

export interface Destination {
  found: unknown;
  /** Where nothing is found: the path as far as the first part that is missing. */
  endsAt?: string;
}

/** Without what comes along when a path is copied from a macro, a template, a formula or a sentence. */
export const bare = (typed: string): string =>
  textOf(typed)
    .replace(/^[\s"'`“”„‘’«»${.@]+/, "")
    .replace(/[\s"'`“”‘’«»}.,;]+$/, "");

/** An item is `items[Hear Noise]`, with or without quotes, or `items.getName("Hear Noise")`. */
const syntax =
  /^(?:(?:token\s*\.\s*)?actor\s*(?:\.\s*|$))?(items(?:\[(.+?)\]|\.getName\((.+?)\))(?=\s*(?:\.|$)))?[\s.]*(?:system\s*(?:\.|$|(?=\[)))?(.*)$/is;

const unquoted = (text: string): string => text.trim().replace(/^["'`“„‘«]\s*(.*?)\s*["'`”“’»]$/s, "$1");

const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** `skills["listen"]` and `classes[0]` are `skills.listen` and `classes.0`. */
const keysIn = (path: string): string[] =>
  path
    .split(/[.[\]]/)
    .map(unquoted)
    .filter(Boolean);

export function follow({ system, items }: ActorData, typed: string): Destination {
  const [, itemPart, inBrackets, inCall, rest = ""] = syntax.exec(bare(typed).replaceAll("?.", ".")) ?? [];
  const name = textOf(inBrackets ?? inCall);
  const isNamed = (item: unknown): boolean => [name, unquoted(name)].some((one) => isSame(one, nameOf(item)));
  const passed = itemPart ? [itemPart] : [];
  let found = itemPart ? at(items.find(isNamed), "system") : system;
  for (const key of keysIn(rest)) {
    if (found === undefined) break;
    found = at(found, key);
    passed.push(key);
  }
  if (found === undefined) return { found, endsAt: passed.join(".") };
  return { found: isRecord(found) && "value" in found ? (found.value ?? null) : found };
}

import { isRecord } from "../../rules/values.js";
import { at, nameOf, textOf } from "../data.js";
import type { ActorData } from "../reader.js";

export interface Destination {
  found: unknown;
  /** Where nothing is found: the path as far as the first part that is missing. */
  endsAt?: string;
}

/** As people copy a path from a macro, an Active Effect or a roll formula, or `items[Hear Noise].rollTarget`. */
const syntax = /^@?\s*(?:actor\s*\.\s*)?(?:(items\[(.+?)\])\s*\.\s*)?(?:system\s*\.)?(.*)$/is;

export function follow({ system, items }: ActorData, typed: string): Destination {
  const [, itemPart, itemName, rest = ""] = syntax.exec(textOf(typed)) ?? [];
  const passed = itemPart ? [itemPart] : [];
  const isNamed = (item: unknown): boolean => nameOf(item).toLowerCase() === textOf(itemName).toLowerCase();
  let found = itemPart ? at(items.find(isNamed), "system") : system;
  for (const key of rest.split(".").map(textOf)) {
    if (found === undefined) break;
    found = at(found, key);
    passed.push(key);
  }
  if (found === undefined) return { found, endsAt: passed.join(".") };
  return { found: isRecord(found) && "value" in found ? (found.value ?? null) : found };
}

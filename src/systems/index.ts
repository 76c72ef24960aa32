import type { RuleSetId } from "../rules/catalogue.js";
import { attempt } from "./data.js";
import { readSources } from "./read-actor.js";
import type { ActorData, Reader, Reading, SystemSetting } from "./reader.js";
import * as bySystem from "./readers/index.js";
import { typedPath } from "./typed-path.js";

export { silentByNature } from "./silence.js";

const readers = new Map<string, Reader>(Object.entries(bySystem));

export const hasReader = (systemId: string): boolean => readers.has(systemId);

/**
 * Never throws. `paths` maps a character's field, "stealth" or "creatureType" to a data path that the GM
 * typed, which beats the system's reader on every actor that has a value there.
 */
export function readActor(systemId: string, actor: ActorData, paths: Record<string, string> = {}): Reading {
  const typed = Object.entries(paths).map(([field, path]) => [field, typedPath(path)] as const);
  return readSources(actor, readers.get(systemId)?.sources ?? {}, Object.fromEntries(typed));
}

export const defaultRules = (systemId: string, setting: SystemSetting): RuleSetId =>
  attempt(() => readers.get(systemId)?.rules?.(setting)) ?? "adnd1e";

/** A selector for the element, by the ability scores, after which our field goes. */
export const sheetAnchor = (systemId: string): string | undefined => readers.get(systemId)?.anchor;

const objects = /vehicle|ship$|machine|loot|container|hazard|trap$|encounter|template/i;

/** Sorts actor types by their names, which systems choose much alike. An unknown type is a creature. */
export function actorRole(type: string): "creature" | "group" | "object" {
  if (/\b(group|party)$/i.test(type)) return "group";
  return objects.test(type) ? "object" : "creature";
}

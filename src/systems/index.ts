import type { RuleSetId } from "../rules/catalogue.js";
import { anySystem } from "./any-system.js";
import { attempt } from "./data.js";
import type { ActorData, Reader, SheetData, SystemSetting } from "./reader.js";
import * as bySystem from "./readers/index.js";
import { sheetDataOf } from "./sheet-data.js";
import { typedReader } from "./typed-paths.js";

export { actorRole, membersOf } from "./roles.js";
export { silentByNature } from "./silence.js";

const readers = new Map<string, Reader>(Object.entries(bySystem));

export const hasReader = (systemId: string): boolean => readers.has(systemId);

/**
 * Never throws. `paths` maps a character's field, "stealth" or "creatureType" to a data path that the GM
 * typed, which beats the system's reader on every actor that has a value there.
 */
export function readActor(systemId: string, actor: ActorData, paths: Record<string, string> = {}): SheetData {
  return sheetDataOf(actor, [anySystem, readers.get(systemId), typedReader(paths)]);
}

export const defaultRules = (systemId: string, setting: SystemSetting): RuleSetId =>
  attempt(() => readers.get(systemId)?.rules?.(setting)) ?? "adnd1e";

/** A selector for the element, by the ability scores, after which our field goes. */
export const sheetAnchor = (systemId: string): string | undefined => readers.get(systemId)?.anchor;

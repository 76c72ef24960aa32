import { characterFields, type RuleSetId } from "../rules/catalogue.js";
import type { Field } from "../rules/field.js";
import { givesChance } from "../rules/own-chances.js";
import { anySystem } from "./any-system.js";
import { conditionsOf } from "./conditions.js";
import { unlessItThrows } from "./data.js";
import { typedValues, unknownRace } from "./paths/explain.js";
import type { Paths } from "./paths/rows.js";
import type { ActorData, Reader, SheetData, SystemSetting } from "./reader.js";
import * as bySystem from "./readers/index.js";
import { registeredValues } from "./registered.js";
import { findWith, sheetDataOf } from "./sheet-data.js";

export { explainPath } from "./paths/explain.js";
export { pathsIn } from "./paths/leaves.js";
export { pathFields, pathRow, withPathRow } from "./paths/rows.js";
export { faultsIn } from "./registered.js";
export { actorRole, membersOf } from "./roles.js";

const readers = new Map<string, Reader>(Object.entries(bySystem));

export const hasReader = (systemId: string): boolean => readers.has(systemId);

/**
 * Never throws. `registered` is what another module's reader returned, and replaces our reader unless it is
 * undefined. The GM's typed paths beat either, on every actor that has a value there. `fields` are those in force.
 */
export function readActor(
  systemId: string,
  actor: ActorData,
  paths: Paths = {},
  registered?: unknown,
  fields: readonly Field[] = characterFields,
): SheetData {
  const reader = readers.get(systemId);
  const ours = registered === undefined ? reader : undefined;
  const typed = typedValues(actor, paths);
  const layers = [
    { race: unknownRace(actor, paths) },
    findWith(anySystem, actor),
    ours ? findWith(ours, actor) : registeredValues(registered),
    typed,
  ];
  const unread = (unlessItThrows(() => ours?.unread?.(actor)) ?? []).filter(
    ({ knack }) => !givesChance(knack, Object.keys(typed), fields),
  );
  return {
    ...sheetDataOf(layers, fields),
    conditions: conditionsOf(actor, reader),
    ...(unread.length > 0 && { unread }),
  };
}

export const defaultRules = (systemId: string, setting: SystemSetting): RuleSetId =>
  unlessItThrows(() => readers.get(systemId)?.rules?.(setting)) ?? "adnd1e";

/** The default in release 1.0.0, which a world that was played with it keeps. OSE alone had X-in-6. */
export function firstDefaultRules(systemId: string, setting: SystemSetting): RuleSetId {
  const rules = defaultRules(systemId, setting);
  return rules === "x-in-6" && systemId !== "ose" ? "adnd1e" : rules;
}

/** A selector for the element, by the ability scores, after which our field goes. */
export const sheetAnchor = (systemId: string): string | undefined => readers.get(systemId)?.anchor;

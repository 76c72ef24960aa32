import { readStored, stamped, type Stored } from "../../checks/storage/format.js";
import { overridesFormat, type Overrides } from "../../checks/storage/overrides.js";
import type { Value } from "../../rules/field.js";
import { nest } from "../../rules/values.js";
import { flagOf, refuseIfLocked, resetDamaged, writeFlags } from "./flags.js";

const FLAG = "character";

/** What users typed, as Active Effects have changed it. */
export const overridesInPlay = (actor: Actor): Stored<Overrides> =>
  readStored(overridesFormat, flagOf(actor, FLAG));

/** What users typed, and no more. An editor must start from this, or it would save an effect's bonus. */
export const overridesAtSource = (actor: Actor): Stored<Overrides> =>
  readStored(overridesFormat, flagOf(actor._source, FLAG));

/** By path. Null clears a value: it reads as missing whether Foundry stores it or deletes the key. */
export type Changes = Record<string, Value | null>;

export async function writeOverrides(actor: Actor, changes: Changes): Promise<void> {
  refuseIfLocked(overridesAtSource(actor), actor.name);
  await writeFlags(actor, { [FLAG]: stamped(overridesFormat, nest(Object.entries(changes))) });
}

export const writeOverride = (actor: Actor, path: string, value: Value | null): Promise<void> =>
  writeOverrides(actor, { [path]: value });

export const resetOverrides = (actor: Actor): Promise<void> =>
  resetDamaged(actor, FLAG, overridesFormat, overridesAtSource(actor));

import { readStored, stamped, type Stored } from "../../checks/storage/format.js";
import { overridesFormat, rollNotedAt, type Overrides } from "../../checks/storage/overrides.js";
import type { Field, Value } from "../../rules/field.js";
import { nest } from "../../rules/values.js";
import { claimsOn, keyFor, latestRound, winnerOf } from "./claims.js";
import { flagOf, refuseIfLocked, resetDamaged, writeFlags } from "./flags.js";

const FLAG = "character";
const ROLLS = "rolls";

/** What users typed, as Active Effects have changed it. */
export const overridesInPlay = (actor: Actor): Stored<Overrides> =>
  readStored(overridesFormat, flagOf(actor, FLAG));

/** What users typed, and no more. An editor must start from this, or it would save an effect's bonus. */
export const overridesAtSource = (actor: Actor): Stored<Overrides> =>
  readStored(overridesFormat, flagOf(actor._source, FLAG));

/** By path. Null clears a value: it reads as missing whether Foundry stores it or deletes the key. */
export type Changes = Record<string, Value | null>;

export async function writeOverrides(actor: Actor, changes: Changes, otherFlags = {}): Promise<void> {
  refuseIfLocked(overridesAtSource(actor), actor.name);
  await writeFlags(actor, { ...otherFlags, [FLAG]: stamped(overridesFormat, nest(Object.entries(changes))) });
}

export const writeOverride = (actor: Actor, path: string, value: Value | null): Promise<void> =>
  writeOverrides(actor, { [path]: value });

export const nextRollRound = (actor: Actor): number => latestRound(claimsOn(actor, ROLLS)) + 1;

/** Of two rolls in one round, the first to arrive stands. Resolves to false for the other, which puts the first back. */
export async function writeRoll(actor: Actor, field: Field, total: number, round: number): Promise<boolean> {
  const asRolled = (value: Value): Changes => ({ [field.path]: value, [rollNotedAt(field)]: value });
  const key = keyFor(round);
  await writeOverrides(actor, asRolled(total), { [ROLLS]: { [key]: total } });
  const winner = winnerOf(claimsOn(actor, ROLLS), round);
  if (winner?.key === key) return true;
  const first = field.read(winner?.value);
  if (first !== undefined) await writeOverrides(actor, asRolled(first));
  return false;
}

export const resetOverrides = (actor: Actor): Promise<void> =>
  resetDamaged(actor, FLAG, overridesFormat, overridesAtSource(actor));

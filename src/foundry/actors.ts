import { shortened } from "../checks/preparation.js";
import { FORMAT, isNewer, type Fault } from "../checks/stored.js";
import { Refusal } from "../checks/words.js";
import { characterFields } from "../rules/catalogue.js";
import type { Value } from "../rules/field.js";
import { isBlank, isRecord, nest, readValues, valueAt, type Values } from "../rules/values.js";
import { readActor } from "../systems/index.js";
import type { SheetData } from "../systems/reader.js";
import { flagOf, writeFlags } from "./flags.js";
import { dataPaths } from "./paths.js";

const FLAG = "character";

export function readSheet(actor: Actor): SheetData {
  const { name, type, system, items, statuses } = actor;
  const data = { name, type, system, items: items.contents, statuses: [...statuses], live: true };
  return readActor(game.system.id, data, dataPaths());
}

export interface Typed extends Values {
  /** The GM's words for how the creature sounds. */
  sound?: string;
  /** The flag as a whole cannot be used. */
  fault?: Fault;
}

function readTyped(raw: unknown): Typed {
  const fault = isNewer(raw) ? "newer" : isBlank(raw) || isRecord(raw) ? undefined : "damaged";
  const sound = fault ? undefined : valueAt(raw, "sound");
  return {
    ...readValues(raw && !fault ? characterFields : [], raw),
    sound: typeof sound === "string" && sound ? shortened(sound) : undefined,
    fault,
  };
}

/** What users typed, as Active Effects have changed it. */
export const typedInPlay = (actor: Actor): Typed => readTyped(flagOf(actor, FLAG));

/** What users typed, and no more. An editor must start from this, or it would save an effect's bonus. */
export const typedAtSource = (actor: Actor): Typed => readTyped(flagOf(actor._source, FLAG));

/** Null clears a value: it reads as missing whether Foundry stores it or deletes the key. */
export async function writeTyped(actor: Actor, path: string, value: Value | null): Promise<void> {
  const { fault } = typedAtSource(actor);
  if (fault) throw new Refusal(`KEENEARS.Fault.${fault}`, { name: actor.name });
  await writeFlags(actor, { [FLAG]: { v: FORMAT, ...nest([[path, value]]) } });
}

export interface Profile extends SheetData {
  /** By path: what the game system's sheet gives. */
  sheet: Map<string, Value>;
  typed: Typed;
  fault?: Fault;
}

/** Typed values override the sheet's. */
export function profileOf(actor: Actor): Profile {
  const reading = readSheet(actor);
  const sheet = readValues(characterFields, reading.character).accepted;
  const typed = typedInPlay(actor);
  const fault = typed.fault ?? (typed.rejected.length ? "damaged" : undefined);
  return { ...reading, character: nest(new Map([...sheet, ...typed.accepted])), sheet, typed, fault };
}

export function actorByUuid(uuid: string): Actor | undefined {
  const document: unknown = fromUuidSync(uuid);
  return valueAt(document, "documentName") === "Actor" ? (document as Actor) : undefined;
}

export const playersOf = (actor?: Actor): User[] =>
  game.users.filter((user) => !user.isGM && actor?.testUserPermission(user, "OWNER") === true);

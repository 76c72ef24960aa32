import { doorsFormat } from "../../checks/storage/doors.js";
import { readStored, replacing, stamped } from "../../checks/storage/format.js";
import { type SecretEvents, secretsFormat } from "../../checks/storage/secrets.js";
import { UserError } from "../../checks/user-error.js";
import { idOf } from "../documents.js";
import { flagOf, refuseIfLocked, resetDamaged, writeFlags } from "./flags.js";

const FLAG = "secrets";

export const storedSecrets = (scene: Scene): ReturnType<typeof secretsFormat.read> =>
  readStored(secretsFormat, flagOf(scene, FLAG));

/** A duplicated scene carries a copy of the original's flags. Nobody has found anything there. */
export const remembersSecrets = (scene: Scene): boolean => flagOf(scene, `${FLAG}.scene`) === scene.id;

export const secretEventsOn = (scene: Scene): SecretEvents =>
  (remembersSecrets(scene) && storedSecrets(scene).value?.events) || new Map();

/** The flag that stores these secrets' events, and touches no other's. */
export function secretsFlag(scene: Scene, changed: SecretEvents): Record<string, unknown> {
  const stored = storedSecrets(scene);
  refuseIfLocked(stored, scene.name);
  if (
    remembersSecrets(scene) &&
    stored.fault?.fields.some((field) => changed.has(field.replace("events.", "")))
  )
    throw new UserError("KEENEARS.Fault.damaged", { name: scene.name });
  const events = replacing(
    remembersSecrets(scene) ? {} : flagOf(scene, `${FLAG}.events`),
    Object.fromEntries(changed),
  );
  return { [FLAG]: stamped(secretsFormat, { scene: idOf(scene), events }) };
}

export async function resetSecrets(scene: Scene): Promise<void> {
  await resetDamaged(scene, FLAG, secretsFormat, storedSecrets(scene));
  if (storedDoors(scene).fault?.reason === "damaged")
    await writeFlags(scene, { [DOORS_FLAG]: stamped(doorsFormat, { doors: [] }) });
}

export const DOORS_FLAG = "doors";

export const storedDoors = (scene: Scene): ReturnType<typeof doorsFormat.read> =>
  readStored(doorsFormat, flagOf(scene, DOORS_FLAG));

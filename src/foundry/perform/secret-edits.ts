import type { DoorOrTrap, Snapshot } from "../../checks/scene/snapshot.js";
import { changesToState, forgetting } from "../../checks/secrets/changes.js";
import {
  added,
  type Edit,
  particularsEdited,
  type PreparationChanges,
  removed,
} from "../../checks/secrets/edits.js";
import { kindsOn, type Secret, secretById } from "../../checks/secrets/secret.js";
import type { Sort } from "../../checks/storage/preparation.js";
import { objectOf, secretId, type SecretKind, sortOf } from "../../checks/storage/secrets.js";
import { UserError } from "../../checks/user-error.js";
import { nest } from "../../rules/values.js";
import { NO_DOOR, SECRET_DOOR, SHUT } from "../documents.js";
import { snapshotOf } from "../snapshot/index.js";
import { preparationOf, writePreparation } from "../storage/preparation.js";
import { noteDoors } from "./noted-doors.js";
import { documentsOf, noteRevealed, updateAsOurs } from "./reveal.js";
import { changeSecrets, followSecrets, requireSecret } from "./secrets.js";

// Adding, editing and removing secrets, for the API and the window alike. The caller already has its turn.

export interface SecretEdit extends Edit, Partial<Pick<Secret, "kind" | "state" | "trap">> {}

const sortsOn = (snapshot: Snapshot, thing: DoorOrTrap): Sort[] =>
  kindsOn(thing, snapshot.secretEvents).map(sortOf);

export async function prepare(
  scene: Scene,
  snapshot: Snapshot,
  thing: DoorOrTrap,
  changes: PreparationChanges,
): Promise<void> {
  if (!changes.length) return;
  // Every leaf of a double door is written, or one would fill in what was cleared on another.
  for (const document of documentsOf(scene, snapshot, thing)) await writePreparation(document, nest(changes));
}

async function finish(scene: Scene, id: string, { state, trap, opens }: SecretEdit): Promise<Secret> {
  if (opens) await noteDoors(scene);
  await changeSecrets(scene, changesToState(requireSecret(snapshotOf(scene), id), state, trap));
  return requireSecret(snapshotOf(scene), id);
}

/** Refuses before anything is written. */
function refuseUnless(thing: DoorOrTrap, held: Sort[], kind: SecretKind, state?: Secret["state"]): void {
  const sort = sortOf(kind);
  if (held.includes(sort)) throw new UserError("KEENEARS.UserError.secretTaken");
  if (sort !== "door") return;
  if (thing.type === "Region") throw new UserError("KEENEARS.UserError.regionDoor");
  // Nothing may change on a player's screen unless the GM says so.
  const isInView = thing.type === "Wall" ? thing.door : !thing.hidden;
  if (isInView && !state) throw new UserError("KEENEARS.UserError.doorInView");
}

export async function addSecret(
  scene: Scene,
  thing: DoorOrTrap,
  kind: SecretKind,
  { state, trap, ...rest }: Omit<SecretEdit, "kind">,
): Promise<Secret> {
  const [snapshot, sort] = [snapshotOf(scene), sortOf(kind)];
  const [held, id] = [sortsOn(snapshot, thing), secretId(thing.id, sort)];
  // To add what was guessed is to confirm it.
  if (secretById(snapshot, id)?.assumed) return editSecret(scene, id, { kind, state, trap, ...rest });
  refuseUnless(thing, held, kind, state);

  const isNewDoor = sort === "door" && thing.type === "Wall" && !thing.door;
  const revealed: PreparationChanges =
    sort === "door" && !isNewDoor && !thing.hidden ? [["revealed", true]] : [];
  await followSecrets(scene, [forgetting(id)]);
  await prepare(scene, snapshot, thing, [...added(thing, held, kind, rest), ...revealed]);
  for (const wall of isNewDoor ? documentsOf(scene, snapshot, thing) : [])
    await updateAsOurs(wall, { door: SECRET_DOOR, ds: SHUT });
  return finish(scene, id, { ...rest, state, trap });
}

/** A secret of another sort is a new one, which takes over the old one's particulars. */
async function replaceSecret(
  scene: Scene,
  old: Secret,
  kind: SecretKind,
  edit: Omit<SecretEdit, "kind">,
): Promise<Secret> {
  const { thing, note, words, modifier, backModifier, difficulty } = old;
  const name = old.name === thing.name ? undefined : old.name;
  const kept = Object.entries({ name, note, words, modifier, backModifier, difficulty }).filter(
    ([, value]) => value !== undefined,
  );
  const { id } = await addSecret(scene, thing, kind, { ...Object.fromEntries(kept), ...edit });
  const known = old.events.filter(({ type }) => ["found", "told", "shown"].includes(type));
  await followSecrets(scene, [{ secret: id, add: known }]);
  await removeSecret(scene, old.id);
  return requireSecret(snapshotOf(scene), id);
}

/** To edit a guess is to confirm it. To change its state is not. */
export async function editSecret(scene: Scene, id: string, edit: SecretEdit): Promise<Secret> {
  const snapshot = snapshotOf(scene);
  const secret = requireSecret(snapshot, id);
  const { kind, state, trap, ...rest } = edit;
  if (kind && sortOf(kind) !== secret.sort)
    return replaceSecret(scene, secret, kind, { ...rest, state, trap });

  const { thing, sort, assumed } = secret;
  const held = sortsOn(snapshot, thing);
  const isRemarked = kind !== undefined || (assumed && Object.keys(rest).length > 0);
  await prepare(
    scene,
    snapshot,
    thing,
    isRemarked ? added(thing, held, kind ?? secret.kind, rest) : particularsEdited(thing, held, sort, rest),
  );
  if (sort === "door" && !thing.hidden)
    for (const door of documentsOf(scene, snapshot, thing)) await noteRevealed(door, true);
  return finish(scene, id, edit);
}

export async function removeSecret(scene: Scene, id: string): Promise<void> {
  const snapshot = snapshotOf(scene);
  const secret = requireSecret(snapshot, id);
  const { thing, sort } = secret;
  await prepare(scene, snapshot, thing, removed(secret, sortsOn(snapshot, thing)));
  if (sort === "door" && thing.type === "Wall" && thing.hidden)
    for (const wall of documentsOf(scene, snapshot, thing))
      await updateAsOurs(wall, { door: NO_DOOR, ds: SHUT });
  await followSecrets(scene, [forgetting(id)]);
}

/** Takes back "Not a secret". */
export async function guessAgain(scene: Scene, id: string): Promise<void> {
  const object = objectOf(id);
  const marker = scene.tokens.get(object) ?? scene.tiles.get(object) ?? scene.regions.get(object);
  if (!marker || !preparationOf(marker).value?.notSecret)
    throw new UserError("KEENEARS.UserError.secretGone");
  await writePreparation(marker, { notSecret: null });
}

/** For a door that is no secret. */
export const plainDoorEdited = (snapshot: Snapshot, door: DoorOrTrap, edit: Edit): PreparationChanges =>
  particularsEdited(door, sortsOn(snapshot, door), "door", edit);

import { unique } from "../../checks/lists.js";
import type { DoorOrTrap, Snapshot, Switch } from "../../checks/scene/snapshot.js";
import type { MapChange } from "../../checks/secrets/changes.js";
import { type Secret, switchesOf } from "../../checks/secrets/secret.js";
import { captions } from "../../checks/storage/preparation.js";
import type { UnseenReason } from "../../checks/storage/secrets.js";
import { valueAt } from "../../rules/values.js";
import { ALWAYS_VISIBLE, OPEN, ORDINARY_DOOR, SECRET_DOOR, SHUT, VISIBLE_TO_GMS } from "../documents.js";
import { INVISIBLE, whyUnseen } from "../sight.js";
import { ACTIVE_TILES } from "../snapshot/markers.js";
import { type Placeable, placeableOf, preparationOf, writePreparation } from "../storage/preparation.js";
import { answerTo } from "../storage/queue.js";

// What a secret's state does to the map.

const changing = new WeakSet<Placeable>();

/** Whether the update that a hook tells of is ours, and not the GM's own. The hook fires before the update resolves. */
export const isOurChange = (document: Placeable): boolean => changing.has(document);

export async function updateAsOurs(document: Placeable, changes: object): Promise<void> {
  const writable: { update(changes: object): Promise<unknown> } = document;
  changing.add(document);
  await answerTo(writable.update(changes)).finally(() => changing.delete(document));
}

/** Both leaves of a double door. */
export const documentsOf = (scene: Scene, snapshot: Snapshot, thing: DoorOrTrap): Placeable[] =>
  [thing, ...snapshot.doorsAndTraps.filter(({ id }) => thing.leaves?.includes(id))].flatMap(
    (leaf) => placeableOf(scene, leaf) ?? [],
  );

/** A door that has been revealed goes on owning what was noted for finding it. */
export async function noteRevealed(door: Placeable, revealed: boolean): Promise<void> {
  const preparation = preparationOf(door).value ?? {};
  const isPrepared = [...captions, "modifier", "backModifier", "difficulty", "concealed", "own"].some(
    (name) => valueAt(preparation, name),
  );
  if (revealed ? isPrepared && !preparation.revealed : preparation.revealed)
    await writePreparation(door, { revealed });
}

/** Puts these reasons in force, or lifts them. */
async function setUnseen(document: Placeable, reasons: UnseenReason[], unseen: boolean): Promise<void> {
  if (document.documentName === "Region")
    return updateAsOurs(document, { visibility: unseen ? VISIBLE_TO_GMS : ALWAYS_VISIBLE });
  if (document.documentName === "Wall") {
    // Players see and walk through a secret door that stands open.
    const ds = unseen && document.ds === OPEN ? SHUT : document.ds;
    return updateAsOurs(document, { door: unseen ? SECRET_DOOR : ORDINARY_DOOR, ds });
  }
  const changes = {
    ...(reasons.includes("hidden") && { hidden: unseen }),
    ...(reasons.includes("transparent") && { alpha: unseen ? 0 : 1 }),
  };
  if (Object.keys(changes).length) await updateAsOurs(document, changes);
  if (reasons.includes("invisible") && document.documentName === "Token" && document.actor)
    await answerTo(document.actor.toggleStatusEffect(INVISIBLE, { active: unseen }));
}

async function setSwitches(document: Placeable, ids: string[], on: boolean): Promise<void> {
  if (!ids.length) return;
  if (document.documentName !== "Region")
    return updateAsOurs(document, { flags: { [ACTIVE_TILES]: { active: on } } });
  await answerTo(
    document.updateEmbeddedDocuments(
      "RegionBehavior",
      ids.map((_id) => ({ _id, disabled: !on })),
    ),
  );
}

/** What is switched off is noted first, so that arming the trap restores just that. */
export async function switchOff(document: Placeable, thing: DoorOrTrap, ids: string[]): Promise<void> {
  if (!ids.length) return;
  const switchedOff = unique([...switchesOf(thing).map(({ id }) => id), ...ids]).join(" ");
  await writePreparation(document, { switchedOff });
  await setSwitches(document, ids, false);
}

async function setArmed(document: Placeable, thing: DoorOrTrap, armed: boolean): Promise<void> {
  const idsOf = (switches: Switch[]): string[] => switches.map(({ id }) => id);
  if (!armed)
    return switchOff(
      document,
      thing,
      idsOf(thing.switches?.filter(({ on, disarms }) => on && disarms) ?? []),
    );
  await setSwitches(document, idsOf(switchesOf(thing).filter(({ on }) => !on)), true);
  if (thing.preparation.switchedOff) await writePreparation(document, { switchedOff: null });
}

export async function changeMap(
  documents: Placeable[],
  { thing, sort }: Secret,
  { show, hide, armed }: MapChange,
): Promise<void> {
  for (const document of documents) {
    if (show && sort === "door") await noteRevealed(document, true);
    if (show) await setUnseen(document, whyUnseen(document), false);
    if (hide) await setUnseen(document, hide, true);
    if (hide && sort === "door") await noteRevealed(document, false);
    if (armed !== undefined) await setArmed(document, thing, armed);
  }
}

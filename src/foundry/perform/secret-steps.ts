import { groupBy } from "../../checks/lists.js";
import { doorById, seenFrom } from "../../checks/scene/doors.js";
import type { Snapshot } from "../../checks/scene/snapshot.js";
import { changesToState, showing, springing } from "../../checks/secrets/changes.js";
import { isToldTo } from "../../checks/secrets/knowledge.js";
import { foundLine, sprungMessage } from "../../checks/secrets/lines.js";
import type { Secret } from "../../checks/secrets/secret.js";
import type { Step } from "../../checks/secrets/steps.js";
import { secretId } from "../../checks/storage/secrets.js";
import type { PlayerMessage } from "../../checks/storage/told.js";
import { UserError } from "../../checks/user-error.js";
import { actorByUuid, idOf, OPEN, playersOf } from "../documents.js";
import { localize } from "../language.js";
import { snapshotOf } from "../snapshot/index.js";
import { placedOn } from "../snapshot/placed.js";
import { keyFor } from "../storage/claims.js";
import { sendMessages } from "../storage/told.js";
import { documentsOf, switchOff, updateAsOurs } from "./reveal.js";
import { editSecret, removeSecret } from "./secret-edits.js";
import { changeSecrets, requireSecret } from "./secrets.js";

// The steps that change the world and stand on no card. The caller already has its turn.

/** No card said it, so it is never taken for a second copy of what one did. */
const say = (messages: PlayerMessage[]): Promise<void> => sendMessages(keyFor(0), messages);

/** Each finder who has not been told of it is, from where they stand now. */
async function tellFinders(scene: Scene, secret: Secret): Promise<boolean> {
  const { characters } = snapshotOf(
    scene,
    placedOn(scene).filter(({ actor }) => secret.foundBy.includes(actor.uuid)),
  );
  const finders = groupBy(characters, ({ actorUuid }) => actorUuid)
    .map(([finder]) => finder)
    .filter(({ actorUuid }) => !isToldTo(secret, [actorUuid]) && playersOf(actorByUuid(actorUuid)).length);
  await changeSecrets(
    scene,
    finders.map(({ actorUuid: who }) => ({ secret: secret.id, add: [{ type: "told", who }] })),
  );
  await say(
    finders.map((finder) => {
      const { actorUuid, name } = finder;
      const { direction } = seenFrom(finder, secret.thing);
      const { key, data } = foundLine(secret, direction, localize);
      const find = {
        scene: idOf(scene),
        object: secret.thing.id,
        secret: secret.id,
        who: actorUuid,
        direction,
      };
      return { actorUuid, lines: [{ key, count: 1, data: { ...data, names: name } }], finds: [find] };
    }),
  );
  return finders.length > 0;
}

async function openDoor(scene: Scene, snapshot: Snapshot, { opens = "" }: Secret): Promise<void> {
  const door = doorById(snapshot, opens);
  if (!door) throw new UserError("KEENEARS.UserError.doorGone");
  if (door.hidden) await changeSecrets(scene, [showing(secretId(door.id, "door"))]);
  for (const leaf of documentsOf(scene, snapshot, door))
    if (leaf.documentName === "Wall") await updateAsOurs(leaf, { ds: OPEN });
}

export async function takeStep(scene: Scene, { name, secret: id, behavior = "" }: Step): Promise<unknown> {
  const snapshot = snapshotOf(scene);
  const secret = requireSecret(snapshot, id);
  switch (name) {
    case "tellFinder":
      if (!(await tellFinders(scene, secret))) throw new UserError("KEENEARS.UserError.nothingToTell");
      return;
    case "reveal":
      await tellFinders(scene, secret);
      return changeSecrets(scene, [showing(id)]);
    case "spring":
      if (secret.trap !== "armed") throw new UserError("KEENEARS.UserError.notArmed");
      await changeSecrets(scene, [springing(id)]);
      return say([sprungMessage(secret, localize)]);
    case "arm":
      return changeSecrets(scene, changesToState(secret, undefined, "armed"));
    case "open":
      return openDoor(scene, snapshot, secret);
    case "confirm":
      return editSecret(scene, id, { kind: secret.kind });
    case "dismiss":
      return removeSecret(scene, id);
    case "disable":
      for (const region of documentsOf(scene, snapshot, secret.thing))
        await switchOff(region, secret.thing, [behavior]);
  }
}

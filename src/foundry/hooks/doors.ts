import { withDoorOpened } from "../../checks/history/lockouts.js";
import { checksOnOpening } from "../../checks/moves/triggers.js";
import { doorById } from "../../checks/scene/doors.js";
import { idOf, OPEN } from "../documents.js";
import { snapshotOf } from "../snapshot/index.js";
import { placedOn } from "../snapshot/placed.js";
import { knownSecrets } from "../snapshot/secrets.js";
import { historiesOf, reviseHistories } from "../storage/history.js";
import { takeTurn } from "../storage/turns.js";
import { makeUnasked } from "./arrivals.js";

/** An opened door sets off its trap, and lifts its listeners' lockouts. */
export async function followOpening(wall: WallDocument, changes: { ds?: unknown }): Promise<void> {
  const scene = wall.parent;
  if (changes.ds !== OPEN || !scene || !game.user.isActiveGM) return;
  const hasTraps = [...knownSecrets(idOf(scene)).values()].some(({ trap }) => trap === "armed");
  if (!hasTraps && !historiesOf(scene).length) return;

  // Whoever opens a door may walk on at once, so this is read before its turn comes.
  const snapshot = snapshotOf(scene, hasTraps ? placedOn(scene).filter(({ party }) => party) : []);
  const door = doorById(snapshot, idOf(wall));
  if (!door) return;
  await takeTurn(async () => {
    await makeUnasked(scene, checksOnOpening(snapshot, door));
    await reviseHistories(scene, (history) => withDoorOpened(history, [door.id, ...(door.leaves ?? [])]));
  });
}

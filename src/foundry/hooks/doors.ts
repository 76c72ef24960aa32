import { doorById } from "../../checks/scene/doors.js";
import { withDoorOpened } from "../../checks/history/lockouts.js";
import { idOf, OPEN } from "../documents.js";
import { snapshotOf } from "../snapshot/index.js";
import { historiesOf, reviseHistories } from "../storage/history.js";
import { takeTurn } from "../storage/turns.js";

export async function liftLockouts(wall: WallDocument, changes: { ds?: unknown }): Promise<void> {
  const scene = wall.parent;
  if (changes.ds !== OPEN || !scene || !game.user.isActiveGM) return;
  if (!historiesOf(scene).length) return;
  const { id = idOf(wall), leaves = [] } = doorById(snapshotOf(scene), idOf(wall)) ?? {};
  await takeTurn(() => reviseHistories(scene, (history) => withDoorOpened(history, [id, ...leaves])));
}

import { withDoorOpened } from "../../checks/history/lockouts.js";
import { idOf, OPEN } from "../documents.js";
import { reviseHistories } from "../storage/history.js";
import { enqueue } from "../storage/queue.js";

export async function liftLockouts(wall: WallDocument, changes: { ds?: unknown }): Promise<void> {
  const scene = wall.parent;
  if (changes.ds !== OPEN || !scene || !game.user.isActiveGM) return;
  await enqueue(() => reviseHistories(scene, (history) => withDoorOpened(history, idOf(wall))));
}

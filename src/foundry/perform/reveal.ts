import type { Find, UnseenReason } from "../../checks/storage/find.js";
import { INVISIBLE, whyUnseen } from "../sight.js";
import { leavesAmong } from "../snapshot/doors-and-traps.js";
import { answerTo } from "../storage/queue.js";

/** Puts these reasons in force, or lifts them. */
async function setUnseen(
  marker: TokenDocument | TileDocument,
  reasons: UnseenReason[],
  unseen: boolean,
): Promise<void> {
  const changes = {
    ...(reasons.includes("hidden") && { hidden: unseen }),
    ...(reasons.includes("transparent") && { alpha: unseen ? 0 : 1 }),
  };
  if (Object.keys(changes).length) await answerTo<unknown>(marker.update(changes));
  if (reasons.includes("invisible") && marker.documentName === "Token" && marker.actor)
    await answerTo(marker.actor.toggleStatusEffect(INVISIBLE, { active: unseen }));
}

/** Lifts whatever keeps a token or tile from the players, or restores what did so when it was found. */
export function showMarker(
  marker: TokenDocument | TileDocument,
  shown: boolean,
  unseen: UnseenReason[] = ["hidden"],
): Promise<void> {
  return shown ? setUnseen(marker, whyUnseen(marker), false) : setUnseen(marker, unseen, true);
}

/**
 * The walls to reveal, or to hide again, for a door that was found. Its card may list leaves that are doors of
 * their own. They are not revealed, but may have been, and so are hidden again.
 */
export function leavesFor(
  scene: Scene,
  wall: WallDocument,
  { leaves = [] }: Find,
  shown: boolean,
): WallDocument[] {
  const listed = [wall, ...leaves.flatMap((id) => scene.walls.get(id) ?? [])];
  return shown && listed.length > 1 ? leavesAmong(scene, listed) : listed;
}

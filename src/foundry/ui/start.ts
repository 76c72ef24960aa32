import { Refusal } from "../../checks/words.js";
import { castOf, partsOf } from "../cast.js";
import { idOf, requireScene, selectedTokens } from "../scenes.js";
import { openAskDialog } from "./ask.js";
import { openCheckDialog, type Opening } from "./check/dialog.js";

/** Whatever the gesture, a GM gets the check dialog and a player the request dialog. */
export function start(opening: Opening, parent?: object): Promise<void> {
  const { scene, kind, selected, door } = opening;
  if (game.user.isGM) return openCheckDialog(opening);
  if (kind === "notice") throw new Refusal("KEENEARS.Refusal.gmOnly");
  const parts = (selected.length ? selected : castOf(scene)).filter(({ actor }) => actor.isOwner);
  return openAskDialog({ scene, kind, parts, door }, parent);
}

export function startAtDoor(door: WallDocument | TokenDocument | TileDocument): Promise<void> {
  const selected = selectedTokens().flatMap(partsOf);
  return start({ scene: requireScene(door.parent), kind: "listen", selected, door: idOf(door) });
}

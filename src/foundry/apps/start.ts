import type { ButtonContext } from "../../checks/controls.js";
import { dialogOf, requestChoices } from "../../checks/kinds/catalogue.js";
import { isTickedByDefault } from "../../checks/scene/party.js";
import { UserError } from "../../checks/user-error.js";
import { requireScene, selectedTokens } from "../canvas/view.js";
import { localize } from "../language.js";
import { placedBy, placedOn } from "../snapshot/placed.js";
import type { Placeable } from "../storage/preparation.js";
import { openAskDialog } from "./ask.js";
import { openCheckDialog } from "./check.js";
import { gestureAt, type Gesture } from "./gesture.js";

/** Whatever the gesture, a GM gets the check dialog and a player the request dialog. */
export function start(gesture: Gesture, parent?: object): Promise<void> {
  const { scene, kind, selected } = gesture;
  if (game.user.isGM) return openCheckDialog(gesture);
  if (!requestChoices.includes(kind)) throw new UserError("KEENEARS.UserError.gmOnly");
  const owned = (selected.length ? selected : placedOn(scene).filter(isTickedByDefault)).filter(
    ({ actor }) => actor.isOwner,
  );
  return openAskDialog({ ...gesture, selected: owned }, parent);
}

export const startAtDoor = (door: Placeable): Promise<void> => start(gestureAt(door));

export function startInRoom(tokens = selectedTokens()): Promise<void> {
  const scene = requireScene(tokens[0]?.parent ?? undefined);
  // Marking a monster leaves it selected, and that is no wish to have it search.
  const selected = tokens.flatMap(placedBy).filter(({ party }) => party);
  return start({ scene, kind: "both", selected, scope: { area: "room" } });
}

/** The button, on a HUD or a sheet, that starts a kind of check. */
export function buttonFor(kind: string): ButtonContext {
  const label = localize(`KEENEARS.Kind.${kind}.verb`);
  const { verb, icon } = dialogOf(kind);
  return { action: verb, icon, label, tooltip: label };
}

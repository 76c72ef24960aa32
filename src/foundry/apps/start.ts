import type { ButtonContext } from "../../checks/controls.js";
import type { Draft } from "../../checks/draft/draft.js";
import { kindOf, kinds, type Kind } from "../../checks/kinds/index.js";
import { isTickedByDefault } from "../../checks/party.js";
import type { Scope } from "../../checks/storage/scope.js";
import { UserError } from "../../checks/user-error.js";
import { requireScene, selectedTokens } from "../canvas/view.js";
import { idOf } from "../documents.js";
import { localize } from "../language.js";
import { placedBy, placedOn, type PlacedActor } from "../snapshot/placed.js";
import type { Placeable } from "../storage/preparation.js";
import { openAskDialog } from "./ask.js";
import { openCheckDialog } from "./check.js";

/** What a gesture says about the check that it starts. */
export interface Gesture extends Pick<Draft, "kind" | "door" | "named"> {
  scene: Scene;
  selected: PlacedActor[];
  around?: boolean;
  scope?: Scope;
}

/** Whatever the gesture, a GM gets the check dialog and a player the request dialog. */
export function start(gesture: Gesture, parent?: object): Promise<void> {
  const { scene, kind, selected } = gesture;
  if (game.user.isGM) return openCheckDialog(gesture);
  if (!kindOf(kind).requestable) throw new UserError("KEENEARS.UserError.gmOnly");
  const owned = (selected.length ? selected : placedOn(scene).filter(isTickedByDefault)).filter(
    ({ actor }) => actor.isOwner,
  );
  return openAskDialog({ ...gesture, selected: owned }, parent);
}

export function gestureAt(door: Placeable): Gesture {
  return {
    scene: requireScene(door.parent),
    kind: "listen",
    selected: selectedTokens().flatMap(placedBy),
    door: idOf(door),
  };
}

export const startAtDoor = (door: Placeable): Promise<void> => start(gestureAt(door));

export function startInRoom(tokens = selectedTokens()): Promise<void> {
  const scene = requireScene(tokens[0]?.parent ?? undefined);
  // Marking a monster leaves it selected, and that is no wish to have it search.
  const selected = tokens.flatMap(placedBy).filter(({ party }) => party);
  return start({ scene, kind: "both", selected, scope: { area: "room" } });
}

/** The button, on a HUD or a sheet, that starts a kind of check. */
export function buttonFor(kind: Kind): ButtonContext {
  const label = localize(`KEENEARS.Kind.${kind}.verb`);
  return { action: kinds[kind].verb, icon: kinds[kind].icon, label, tooltip: label };
}

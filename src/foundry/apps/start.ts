import type { ButtonContext } from "../../checks/controls.js";
import { dialogOf, requestChoices } from "../../checks/kinds/catalogue.js";
import { thingById } from "../../checks/scene/doors.js";
import { isTickedByDefault } from "../../checks/scene/party.js";
import { UserError } from "../../checks/user-error.js";
import { canDisarm } from "../../rules/disarm.js";
import { requireScene, selectedTokens } from "../canvas/view.js";
import { idOf } from "../documents.js";
import { localize } from "../language.js";
import { snapshotOf } from "../snapshot/index.js";
import { withObjects } from "../snapshot/objects.js";
import { type PlacedActor, placedBy, placedOn } from "../snapshot/placed.js";
import { profileOf } from "../snapshot/sheet.js";
import type { Placeable } from "../storage/preparation.js";
import { currentSettings } from "../storage/settings.js";
import { openAskDialog } from "./ask.js";
import { openCheckDialog } from "./check.js";
import { type Gesture, gestureAt } from "./gesture.js";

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

/** A GM's dialog ticks the best of the party there. A player asks for those of their own who have the skill. */
export function startDisarming(scene: Scene, secret: string): Promise<void> {
  return start({ scene, kind: "disarm", selected: ownDisarmers(scene), scope: { secret } });
}

/** A player's characters on a scene who have the skill. */
export function ownDisarmers(scene: Scene): PlacedActor[] {
  const { rules, searchRules = rules } = currentSettings();
  return (game.user.isGM ? [] : placedOn(scene)).filter(
    ({ actor }) => actor.isOwner && canDisarm(searchRules, profileOf(actor).character),
  );
}

/** The id under which a door, token or tile can be searched, if players can see it. */
function searchableId(document: Placeable): string | undefined {
  const scene = requireScene(document.parent);
  const snapshot = withObjects(scene, snapshotOf(scene));
  const id = thingById(snapshot, idOf(document))?.id ?? idOf(document);
  return snapshot.objects.some((object) => object.id === id) ? id : undefined;
}

export function startAtObject(document: Placeable): Promise<void> {
  const object = searchableId(document);
  if (!object) throw new UserError("KEENEARS.UserError.objectUnseen");
  const selected = selectedTokens()
    .flatMap(placedBy)
    .filter(({ party }) => party);
  return start({ scene: requireScene(document.parent), kind: "both", selected, scope: { object } });
}

/** The button, on a HUD or a sheet, that starts a kind of check. */
export function buttonFor(kind: string): ButtonContext {
  const label = localize(`KEENEARS.Kind.${kind}.verb`);
  const { verb, icon = "" } = dialogOf(kind);
  return { action: verb, icon, label, tooltip: label };
}

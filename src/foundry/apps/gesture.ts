import type { Draft } from "../../checks/parts/dialog.js";
import type { Scope } from "../../checks/storage/scope.js";
import { requireScene, selectedTokens } from "../canvas/view.js";
import { idOf } from "../documents.js";
import { placedBy, type PlacedActor } from "../snapshot/placed.js";
import type { Placeable } from "../storage/preparation.js";

/** What a gesture says about the check that it starts. */
export interface Gesture extends Pick<Draft, "kind" | "door" | "named"> {
  scene: Scene;
  selected: PlacedActor[];
  around?: boolean;
  scope?: Scope;
}

export function gestureAt(door: Placeable): Gesture {
  return {
    scene: requireScene(door.parent),
    kind: "listen",
    selected: selectedTokens().flatMap(placedBy),
    door: idOf(door),
  };
}

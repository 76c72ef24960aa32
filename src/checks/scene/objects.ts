import { type FloorPlan, isOnLevel } from "../../map/floor-plan.js";
import { canReach, feetTo, isFarAbove, planAround, withinReach } from "../../map/reach.js";
import type { Localize } from "../language.js";
import { seenFrom } from "./doors.js";
import { asPlayersKnowIt } from "./ground.js";
import type { SceneCharacter, SceneObject, Snapshot } from "./snapshot.js";

export const canTouch = (plan: FloorPlan, { position }: SceneCharacter, object: SceneObject): boolean =>
  isOnLevel(object, position) &&
  !isFarAbove(plan.scale, position, object) &&
  withinReach(feetTo(plan.scale, position, object.shape)) &&
  canReach(asPlayersKnowIt(plan), position, object.shape);

export interface ObjectChoice {
  id: string;
  /** "The door to the north". It never has the object's name. */
  label: string;
  image?: string;
}

function objectLabel(character: SceneCharacter, object: SceneObject, localize: Localize): string {
  const direction = localize(`KEENEARS.Compass.${seenFrom(character, object).direction}`);
  return localize(object.type === "Wall" ? "KEENEARS.Scope.door" : "KEENEARS.Scope.thing", { direction });
}

/** What any of these characters could search, whether or not anything is marked on it. */
export function objectsNear(
  snapshot: Snapshot,
  characters: SceneCharacter[],
  localize: Localize,
): ObjectChoice[] {
  // Each object in reach is tried against every wall of the plan, so each character's holds only their own.
  const reaching = characters.map((character) => ({
    character,
    plan: planAround(snapshot, [character.position]),
  }));
  const near = snapshot.objects.flatMap((object) => {
    const character = reaching.find((one) => canTouch(one.plan, one.character, object))?.character;
    return character ? [{ object, character, label: objectLabel(character, object, localize) }] : [];
  });
  return near.map(({ object: { id, image }, character, label }) => {
    const hasTwin = near.some((other) => other.label === label && other.character !== character);
    return { id, label: hasTwin ? `${label} (${character.name})` : label, image };
  });
}

import { gridRefusal, objectRefusal, positionRefusal } from "../../checks/scene/limits.js";
import type { Snapshot } from "../../checks/scene/snapshot.js";
import type { CheckSpec } from "../../checks/storage/spec.js";
import type { UserError } from "../../checks/user-error.js";
import { centreOfToken } from "../documents.js";
import type { PlacedActor } from "./placed.js";
import { scaleOn } from "./scale.js";

// Only what takes part in a check is held to the limits, so that a stray object stops nothing.

function refusalOf({ name, token }: PlacedActor): UserError | undefined {
  const { width, height } = token._source;
  return positionRefusal(name, { centre: centreOfToken(token), width, height });
}

function throwFirst(refusals: (UserError | undefined)[]): void {
  const refusal = refusals.find(Boolean);
  if (refusal) throw refusal;
}

/** For characters who have been chosen to make a check. */
export function refuseBeyondLimits(scene: Scene, chosen: PlacedActor[]): void {
  throwFirst([gridRefusal(scaleOn(scene)), ...chosen.map(refusalOf)]);
}

/** Those who can be offered a check. If that is none of them, the first one's reason is given. */
export function withinLimits(scene: Scene, offered: PlacedActor[]): PlacedActor[] {
  const able = offered.filter((placed) => !refusalOf(placed));
  if (offered.length) refuseBeyondLimits(scene, able.length ? [] : offered);
  return able;
}

/** For the positions, doors and objects at which checks are to be made. */
export function refusePlacesBeyondLimits(
  { characters, doorsAndTraps, objects }: Snapshot,
  specs: CheckSpec[],
): void {
  const participants = specs.flatMap((spec) => spec.participants);
  const ids = new Set([...participants.map(({ door }) => door), ...specs.map(({ scope }) => scope?.object)]);
  throwFirst([
    ...participants.map(({ character: id, position }) => {
      const character = position && characters.find((one) => one.id === id);
      return character && positionRefusal(character.name, { ...character.position, centre: position });
    }),
    ...[...doorsAndTraps, ...objects]
      .filter(({ id }) => ids.has(id))
      .map(({ shape }) => objectRefusal(shape)),
  ]);
}

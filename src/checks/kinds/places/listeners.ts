import { feetTo } from "../../../map/reach.js";
import { chanceOf, rollSpecOf } from "../../../rules/engine.js";
import { attemptsOf } from "../../attempt.js";
import type { Attempt, Setup } from "../../parts/kind.js";
import { capacityAt, reaches, sideAt } from "../../scene/doors.js";
import { isTickedByDefault } from "../../scene/party.js";
import type { DoorOrTrap, SceneCharacter, Snapshot } from "../../scene/snapshot.js";

/** How each of the party within reach would come to the door alone, the nearest first. */
function attemptsAt(setup: Setup, door: DoorOrTrap): Attempt[] {
  const { snapshot, spec } = setup;
  const feet = ({ position }: SceneCharacter): number => feetTo(snapshot.scale, position, door.shape);
  return snapshot.characters
    .filter(
      (character) =>
        isTickedByDefault(character) && !character.conditions.length && reaches(snapshot, character, door),
    )
    .sort((a, b) => feet(a) - feet(b))
    .flatMap(({ id }) =>
      attemptsOf({ ...setup, spec: { ...spec, participants: [{ character: id, door: door.id }] } }),
    );
}

/** Those whom nothing blocks, on the side of the nearest. If all are barred they are taken, to be told why. */
function ableAmong(attempts: Attempt[], door: DoorOrTrap): Attempt[] {
  const free = attempts.filter(({ barredReason }) => !barredReason);
  const able = free.length ? free : attempts;
  const side = able[0] && sideAt(door, able[0].character);
  return able.filter(({ character }) => sideAt(door, character) === side);
}

const asManyAsFit = (snapshot: Snapshot, door: DoorOrTrap, attempts: Attempt[]): SceneCharacter[] =>
  attempts.slice(0, capacityAt(snapshot, door)).map(({ character }) => character);

export const nearestListeners = (setup: Setup, door: DoorOrTrap): SceneCharacter[] =>
  asManyAsFit(setup.snapshot, door, ableAmong(attemptsAt(setup, door), door));

/** The players see who steps up to the door, so this goes only by the chances that they know. */
export function bestListeners(setup: Setup, door: DoorOrTrap): SceneCharacter[] {
  const { snapshot, rules } = setup;
  const chance = ({ input }: Attempt): number =>
    chanceOf(
      rollSpecOf(rules, { ...input, modifiers: [], character: { ...input.character, hearingLoss: false } }),
    );
  const ranked = ableAmong(attemptsAt(setup, door), door).sort((a, b) => chance(b) - chance(a));
  const hearing = ranked.filter((attempt) => chance(attempt) > 0);
  return asManyAsFit(snapshot, door, hearing.length ? hearing : ranked);
}

import { feetTo } from "../../map/reach.js";
import { chanceOf, rollSpecOf } from "../../rules/engine.js";
import { attemptsOf, type Attempt } from "../attempt.js";
import { reaches, roomAt, sideAt } from "../doors.js";
import { rulesOf, setupOf, type Kind } from "../kinds/index.js";
import { isTickedByDefault } from "../party.js";
import type { DoorOrTrap, SceneCharacter, Snapshot } from "../snapshot.js";
import type { CheckSpec } from "../storage/spec.js";

/** How each of the party within reach would come to the door alone, the nearest first. */
function attemptsAt(snapshot: Snapshot, door: DoorOrTrap, spec: Omit<CheckSpec, "participants">): Attempt[] {
  const feet = ({ position }: SceneCharacter): number => feetTo(snapshot.scale, position, door.shape);
  return snapshot.characters
    .filter(
      (character) =>
        isTickedByDefault(character) && !character.conditions.length && reaches(snapshot, character, door),
    )
    .sort((a, b) => feet(a) - feet(b))
    .flatMap(({ id }) =>
      attemptsOf(setupOf(snapshot, { ...spec, participants: [{ character: id, door: door.id }] })),
    );
}

/** Those whom nothing blocks, on the side of the nearest. If all are blocked they are taken, to be told why. */
function ableAmong(attempts: Attempt[], door: DoorOrTrap): Attempt[] {
  const free = attempts.filter(({ blockedReason }) => !blockedReason);
  const able = free.length ? free : attempts;
  const side = able[0] && sideAt(door, able[0].character);
  return able.filter(({ character }) => sideAt(door, character) === side);
}

const asManyAsFit = (snapshot: Snapshot, door: DoorOrTrap, attempts: Attempt[]): SceneCharacter[] =>
  attempts.slice(0, roomAt(snapshot, door)).map(({ character }) => character);

export function nearestListeners(
  snapshot: Snapshot,
  door: DoorOrTrap,
  spec: Omit<CheckSpec, "participants">,
): SceneCharacter[] {
  return asManyAsFit(snapshot, door, ableAmong(attemptsAt(snapshot, door, spec), door));
}

/** The players see who steps up to the door, so this goes only by the chances that they know. */
export function bestListeners(snapshot: Snapshot, door: DoorOrTrap, kind: Kind): SceneCharacter[] {
  const rules = rulesOf(snapshot, kind);
  const chance = ({ input }: Attempt): number =>
    chanceOf(
      rollSpecOf(rules, { ...input, modifiers: [], character: { ...input.character, hearingLoss: false } }),
    );
  const ranked = ableAmong(attemptsAt(snapshot, door, { kind, inputs: {} }), door).sort(
    (a, b) => chance(b) - chance(a),
  );
  const hearing = ranked.filter((attempt) => chance(attempt) > 0);
  return asManyAsFit(snapshot, door, hearing.length ? hearing : ranked);
}

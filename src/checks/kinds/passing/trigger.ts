import { isOnLevel } from "../../../map/floor-plan.js";
import { endsOf, lengthOf, nearestOn, towards } from "../../../map/geometry.js";
import { canReach, isFarAbove, REACH_FEET } from "../../../map/reach.js";
import { ruleSets } from "../../../rules/catalogue.js";
import { passingChance } from "../../../rules/passing.js";
import { hasCovered } from "../../history/history.js";
import type { MoveTrigger, Walker } from "../../parts/kind.js";
import { isShapeOnMap } from "../../scene/limits.js";
import { isTickedByDefault } from "../../scene/party.js";
import type { DoorOrTrap, Settings, Snapshot } from "../../scene/snapshot.js";
import { type Leg, placeOfToken } from "../../scene/walk.js";
import { needsNoRoll } from "../../secrets/knowledge.js";
import { isHiddenDoor, secretsOn } from "../../secrets/secret.js";
import { perceived } from "../../storage/outcomes.js";
import type { Position } from "../../storage/position.js";
import type { CheckSpec } from "../../storage/spec.js";

/** How often along a path a door is looked for. */
const STEP_FEET = 2.5;

/** On a map of a whole country the steps grow longer, and not more numerous. */
const MOST_STEPS = 100;

/** A chance that the GM has given a character counts under any rules. */
function concerns({ rules, passingDoors: choice }: Settings, walker: Walker): boolean {
  const { values, conditions } = walker;
  const inForce =
    choice === "auto" ? ruleSets[rules].passingDoors || values.passing !== undefined : choice !== "off";
  const helpless = conditions.some((condition) => condition !== "silenced");
  return inForce && isTickedByDefault(walker) && !helpless && !values.blind && passingChance(values) > 0;
}

/** The point of a leg from which a door is in reach, the nearest to it if that will do. */
function passedAt(snapshot: Snapshot, { line, end }: Leg, door: DoorOrTrap): Position[] {
  const { scale } = snapshot;
  if (!isOnLevel(door, end) || isFarAbove(scale, end, door)) return [];
  const stretch = lengthOf(door.shape.edges[0]) + end.width * scale.square;
  const step = Math.max(STEP_FEET * scale.pixelsPerFoot, stretch / MOST_STEPS);
  const nearest = nearestOn(line, door.shape.centre);
  const centre = Array.from({ length: Math.ceil(stretch / step) + 5 }, (_, steps) =>
    endsOf(line).map((point) => towards(nearest, point, steps * step + 0.01)),
  )
    .flat()
    .find((point) => canReach(snapshot, { ...end, centre: point }, door.shape));
  return centre ? [placeOfToken({ ...end, centre })] : [];
}

/** One check for each hidden door that a character has come near for the first time, made where they passed it. */
function checksAlong(snapshot: Snapshot, legs: Leg[]): CheckSpec[] {
  const doors = snapshot.doorsAndTraps.filter(
    (door) =>
      isHiddenDoor(door) &&
      isShapeOnMap(door.shape) &&
      (snapshot.passingDoors !== "concealed" || door.preparation.concealed),
  );
  return snapshot.characters
    .filter((character) => concerns(snapshot, character) && !character.history.fault)
    .flatMap((character) =>
      doors.flatMap((door): CheckSpec[] => {
        const history = character.history.value;
        if (history && hasCovered(history, "passing", door.id)) return [];
        const [secret] = secretsOn(door, snapshot.secretEvents);
        if (secret && needsNoRoll(secret, character)) return [];
        const [position] = legs.flatMap((leg) => passedAt(snapshot, leg, door));
        const participants = [{ character: character.id, position }];
        return position ? [{ kind: "passing", participants, inputs: {}, scope: { object: door.id } }] : [];
      }),
    );
}

export const passingTrigger: MoveTrigger = {
  // With a foot to spare, since reach has a little give.
  feetFrom: ({ sort, thing }) => (sort === "door" && isHiddenDoor(thing) ? REACH_FEET + 1 : undefined),
  concerns,
  checksAlong,
  checksOnOpening: () => [],
  isWorthACard: ({ rows }) => rows.some(perceived),
};

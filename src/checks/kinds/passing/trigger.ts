import { isOnLevel, type Standing, type TokenPosition } from "../../../map/floor-plan.js";
import { along, lengthOf, nearestOn, type Point, type Segment, towards } from "../../../map/geometry.js";
import { canReach, isFarAbove } from "../../../map/reach.js";
import { ruleSets } from "../../../rules/catalogue.js";
import { passingChance } from "../../../rules/passing.js";
import { hasCovered } from "../../history/history.js";
import { present } from "../../lists.js";
import type { MoveTrigger } from "../../parts/kind.js";
import { isShapeOnMap, partOnMap } from "../../scene/limits.js";
import type { Creature, DoorOrTrap, Settings, Snapshot } from "../../scene/snapshot.js";
import { needsNoRoll } from "../../secrets/knowledge.js";
import { isHiddenDoor, secretsOn } from "../../secrets/secret.js";
import { perceived } from "../../storage/outcomes.js";
import type { CheckSpec } from "../../storage/spec.js";

/** How often along a path a door is looked for. */
const STEP_FEET = 2.5;

/** On a map of a whole country the steps grow longer, and not more numerous. */
const MOST_STEPS = 100;

/** A chance that the GM has given a character counts under any rules. */
function concerns(
  { rules, passingDoors: choice }: Settings,
  { values, conditions, party }: Pick<Creature, "values" | "conditions" | "party">,
): boolean {
  const inForce =
    choice === "auto" ? ruleSets[rules].passingDoors || values.passing !== undefined : choice !== "off";
  const helpless = conditions.some((condition) => condition !== "silenced");
  return inForce && party && !helpless && !values.blind && passingChance(values) > 0;
}

/** The point of a path from which a door is in reach, the nearest to it if that will do. */
function passedAt(
  snapshot: Snapshot,
  position: TokenPosition,
  path: Segment[],
  { shape }: DoorOrTrap,
): Point | undefined {
  const stretch = lengthOf(shape.edges[0]) + position.width * snapshot.scale.square;
  const step = Math.max(STEP_FEET * snapshot.scale.pixelsPerFoot, stretch / MOST_STEPS);
  const around = Math.ceil(stretch / step) + 5;
  const points = path.flatMap((leg) => {
    const nearest = nearestOn(leg, shape.centre);
    return Array.from({ length: around }, (_, steps) =>
      [0, 1].map((end) => towards(nearest, along(leg, end), steps * step + 0.01)),
    ).flat();
  });
  return points.find((centre) => canReach(snapshot, { ...position, centre }, shape));
}

/** One check for each hidden door that a character has come near for the first time, made where they passed it. */
function checksAlong(snapshot: Snapshot, path: Segment[], standing?: Standing): CheckSpec[] {
  const doors = snapshot.doorsAndTraps.filter(
    (door) =>
      isHiddenDoor(door) &&
      isShapeOnMap(door.shape) &&
      (snapshot.passingDoors !== "concealed" || door.preparation.concealed),
  );
  const legs = path.flatMap((leg) => present(partOnMap(leg)));
  return snapshot.characters
    .filter((character) => concerns(snapshot, character) && !character.history.fault)
    .map((character) => ({ ...character, position: { ...character.position, ...standing } }))
    .flatMap((character) =>
      doors.flatMap((door): CheckSpec[] => {
        const { id, position } = character;
        const history = character.history.value;
        if (!isOnLevel(door, position) || isFarAbove(snapshot.scale, position, door)) return [];
        if (history && hasCovered(history, "passing", door.id)) return [];
        const [secret] = secretsOn(door, snapshot.secretEvents);
        if (secret && needsNoRoll(secret, character)) return [];
        const point = passedAt(snapshot, position, legs, door);
        const participants = point
          ? [{ character: id, position: { ...point, level: position.level, elevation: position.elevation } }]
          : [];
        return point ? [{ kind: "passing", participants, inputs: {}, scope: { object: door.id } }] : [];
      }),
    );
}

export const passingTrigger: MoveTrigger = {
  concerns,
  checksAlong,
  isWorthACard: ({ rows }) => rows.some(perceived),
};

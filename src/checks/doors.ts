import { capacityOf, sideOf, type Side } from "../map/door.js";
import { isOnLevel } from "../map/floor-plan.js";
import type { Point } from "../map/geometry.js";
import { canReach, feetTo } from "../map/reach.js";
import { boxShape, isLine } from "../map/shape.js";
import type { DoorOrTrap, SceneCharacter, Snapshot } from "./snapshot.js";

/** A marker that lies on a wall's door stands for that door. */
export function doorById({ doorsAndTraps }: Snapshot, id: string): DoorOrTrap | undefined {
  const door = doorsAndTraps.find((thing) => thing.id === id && thing.door);
  return door?.standsFor ? doorsAndTraps.find((thing) => thing.id === door.standsFor) : door;
}

export const reaches = (
  snapshot: Snapshot,
  { position }: SceneCharacter,
  { shape, levels }: DoorOrTrap,
): boolean => isOnLevel(levels, position.level) && canReach(snapshot, position, shape);

export const reachesSpot = (snapshot: Snapshot, { position }: SceneCharacter, spot: Point): boolean =>
  canReach(snapshot, position, boxShape(spot, 1, 1));

/** A marker that stands on no wall has a single side. */
export const sideAt = ({ shape }: DoorOrTrap, { position }: SceneCharacter): Side =>
  isLine(shape) ? sideOf(shape.edges[0], position.centre) : "back";

export const roomAt = ({ scale }: Snapshot, door: DoorOrTrap): number =>
  capacityOf(scale, door.shape, door.preparation.width);

const nearestFirst = <T>(items: T[], feet: (item: T) => number): T[] =>
  items.sort((a, b) => feet(a) - feet(b));

/** Only a door that players can see, or the choice itself would give a secret one away. */
export function nearestDoor(snapshot: Snapshot, character: SceneCharacter): DoorOrTrap | undefined {
  const inReach = snapshot.doorsAndTraps.filter(
    (thing) => thing.door && !thing.hidden && !thing.standsFor && reaches(snapshot, character, thing),
  );
  return nearestFirst(inReach, ({ shape }) => feetTo(snapshot.scale, character.position, shape))[0];
}

/** The nearest of the party within reach, on the side of the very nearest, as many as fit. */
export function likelyListeners(snapshot: Snapshot, door: DoorOrTrap): SceneCharacter[] {
  const inReach = nearestFirst(
    snapshot.characters.filter(
      (character) => character.party && !character.conditions.length && reaches(snapshot, character, door),
    ),
    ({ position }) => feetTo(snapshot.scale, position, door.shape),
  );
  const side = inReach[0] && sideAt(door, inReach[0]);
  return inReach.filter((character) => sideAt(door, character) === side).slice(0, roomAt(snapshot, door));
}

import { capacityOf, facing, sideOf, type Side } from "../../map/door.js";
import { isOnLevel, type FloorPlan } from "../../map/floor-plan.js";
import { bearing } from "../../map/geometry.js";
import { canReach, feetTo } from "../../map/reach.js";
import { isLine } from "../../map/shape.js";
import type { Localize } from "../language.js";
import type { Hearing } from "../storage/hearing.js";
import type { Preparation } from "../storage/preparation.js";
import type { DoorOrTrap, SceneCharacter, SceneObject, Snapshot } from "./snapshot.js";

/** A marker that lies on a wall's door stands for that door. */
export function doorById({ doorsAndTraps }: Snapshot, id: string): DoorOrTrap | undefined {
  const door = doorsAndTraps.find((thing) => thing.id === id && thing.door);
  return door?.standsFor ? doorsAndTraps.find((thing) => thing.id === door.standsFor) : door;
}

export const reaches = (plan: FloorPlan, { position }: SceneCharacter, thing: DoorOrTrap): boolean =>
  isOnLevel(thing, position) && canReach(plan, position, thing.shape);

/** A marker that stands on no wall has a single side. */
export const sideAt = ({ shape }: SceneObject, { position }: SceneCharacter): Side =>
  isLine(shape) ? sideOf(shape.edges[0], position.centre) : "back";

/** A door's modifier and difficulty are for listening at it only if it has never had anything to find. */
export const preparedForListening = ({ preparation }: DoorOrTrap): Preparation =>
  preparation.trap || preparation.cache || preparation.revealed || preparation.concealed ? {} : preparation;

export const capacityAt = ({ scale }: Snapshot, door: DoorOrTrap): number =>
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

/**
 * A door in a wall lies straight ahead of anyone on one side of it, however far along the wall they stand.
 * Its name and note are for GMs alone.
 */
export function seenFrom(
  character: SceneCharacter,
  door: SceneObject & Partial<Pick<DoorOrTrap, "name" | "preparation">>,
): NonNullable<Hearing["door"]> {
  const { shape, preparation = {} } = door;
  const direction = isLine(shape)
    ? facing(shape.edges[0], sideAt(door, character) === "front" ? "back" : "front")
    : bearing(character.position.centre, shape.centre);
  return { name: preparation.name || door.name, note: preparation.note, direction };
}

export function placeName(door: Hearing["door"], localize: Localize): string {
  if (!door) return localize("KEENEARS.Card.here");
  const where = localize("KEENEARS.Card.atDoor", {
    direction: localize(`KEENEARS.Compass.${door.direction}`),
  });
  return door.name ? `${where}: ${door.name}` : where;
}

import { capacityOf, facing, type Side, sideOf } from "../../map/door.js";
import { type FloorPlan, isOnLevel } from "../../map/floor-plan.js";
import { bearing } from "../../map/geometry.js";
import { canReach, feetTo } from "../../map/reach.js";
import { isLine } from "../../map/shape.js";
import type { Localize, Phrase } from "../language.js";
import type { Hearing } from "../storage/hearing.js";
import type { Preparation } from "../storage/preparation.js";
import type { DoorOrTrap, SceneCharacter, SceneObject, Snapshot } from "./snapshot.js";

/** By its lasting id or its document's. The other leaves of a double door give the whole of it. */
export function thingById({ doorsAndTraps }: Snapshot, id: string): DoorOrTrap | undefined {
  const thing = doorsAndTraps.find((one) => one.id === id || one.redrawnAs === id);
  return (thing && doorsAndTraps.find(({ leaves }) => leaves?.includes(thing.id))) ?? thing;
}

/** A marker that lies on a wall's door stands for that door. */
export function doorById(snapshot: Snapshot, id: string): DoorOrTrap | undefined {
  const thing = thingById(snapshot, id);
  if (!thing?.door) return undefined;
  return thing.standsFor ? thingById(snapshot, thing.standsFor) : thing;
}

export const reaches = (plan: FloorPlan, { position }: SceneCharacter, thing: DoorOrTrap): boolean =>
  isOnLevel(thing, position) && canReach(plan, position, thing.shape);

/** A marker that stands on no wall has a single side. */
export const sideAt = ({ shape }: SceneObject, { position }: SceneCharacter): Side =>
  isLine(shape) ? sideOf(shape.edges[0], position.centre) : "back";

/** The side as the history and the hints have it. */
export const storedSideAt = (door: SceneObject, character: SceneCharacter): Side =>
  (sideAt(door, character) === "front") === !door.turned ? "front" : "back";

/** A door's modifier and difficulty are for listening at it only if it has never had anything to find. */
export const preparedForListening = ({ preparation }: DoorOrTrap): Preparation =>
  (["trap", "cache", "clue", "revealed", "concealed"] as const).some((mark) => preparation[mark])
    ? {}
    : preparation;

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
  door: SceneObject & Partial<Pick<DoorOrTrap, "hidden" | "preparation">>,
): NonNullable<Hearing["door"]> {
  const { shape, preparation = {} } = door;
  const direction = isLine(shape)
    ? facing(shape.edges[0], sideAt(door, character) === "front" ? "back" : "front")
    : bearing(character.position.centre, shape.centre);
  // A plain door's own captions make way for those of a secret on it.
  const { own, revealed } = preparation;
  const { name, note } =
    door.hidden || revealed ? { ...own?.door, ...preparation } : { ...preparation, ...own?.door };
  return { name: name || door.name, note, direction };
}

/** "At the door to the north", with no name. */
export const whereAt = (what: "door" | "thing", character: SceneCharacter, object: SceneObject): Phrase => ({
  key: `KEENEARS.Where.${what}`,
  data: { direction: { key: `KEENEARS.Compass.${seenFrom(character, object).direction}` } },
});

export function placeName(door: Hearing["door"], localize: Localize): string {
  if (!door) return localize("KEENEARS.Card.here");
  const where = localize("KEENEARS.Where.door", {
    direction: localize(`KEENEARS.Compass.${door.direction}`),
  });
  return door.name ? `${where}: ${door.name}` : where;
}

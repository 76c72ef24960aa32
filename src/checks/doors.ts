import { capacityOf, sideOf, type Side } from "../map/door.js";
import { isOnLevel } from "../map/floor-plan.js";
import type { Point } from "../map/geometry.js";
import { canReach, feetTo } from "../map/reach.js";
import { boxShape, isLine } from "../map/shape.js";
import type { Feature, Member, Snapshot } from "./snapshot.js";

/** A marker that lies on a wall's door stands for that door. */
export function doorById({ features }: Snapshot, id: string): Feature | undefined {
  const door = features.find((feature) => feature.id === id && feature.door);
  return door?.standsFor ? features.find((feature) => feature.id === door.standsFor) : door;
}

export const reaches = (snapshot: Snapshot, { stance }: Member, { shape, levels }: Feature): boolean =>
  isOnLevel(levels, stance.level) && canReach(snapshot, stance, shape);

export const reachesSpot = (snapshot: Snapshot, { stance }: Member, spot: Point): boolean =>
  canReach(snapshot, stance, boxShape(spot, 1, 1));

/** A marker that stands on no wall has a single side. */
export const sideAt = ({ shape }: Feature, { stance }: Member): Side =>
  isLine(shape) ? sideOf(shape.edges[0], stance.centre) : "back";

export const roomAt = ({ scale }: Snapshot, door: Feature): number =>
  capacityOf(scale, door.shape, door.preparation.width);

const nearestFirst = <T>(items: T[], feet: (item: T) => number): T[] =>
  items.sort((a, b) => feet(a) - feet(b));

/** Only a door that players can see, or the choice itself would give a secret one away. */
export function nearestDoor(snapshot: Snapshot, member: Member): Feature | undefined {
  const inReach = snapshot.features.filter(
    (feature) => feature.door && !feature.hidden && !feature.standsFor && reaches(snapshot, member, feature),
  );
  return nearestFirst(inReach, ({ shape }) => feetTo(snapshot.scale, member.stance, shape))[0];
}

/** The nearest of the party within reach, on the side of the very nearest, as many as fit. */
export function likelyListeners(snapshot: Snapshot, door: Feature): Member[] {
  const inReach = nearestFirst(
    snapshot.members.filter(
      (member) => member.party && !member.conditions.length && reaches(snapshot, member, door),
    ),
    ({ stance }) => feetTo(snapshot.scale, stance, door.shape),
  );
  const side = inReach[0] && sideAt(door, inReach[0]);
  return inReach.filter((member) => sideAt(door, member) === side).slice(0, roomAt(snapshot, door));
}

import { earshot } from "../../../map/earshot/index.js";
import { isOnLevel } from "../../../map/floor-plan.js";
import { bearing } from "../../../map/geometry.js";
import { isLine } from "../../../map/shape.js";
import type { Attempt } from "../../attempt.js";
import { reachesSpot, seenFrom, sideAt } from "../../doors.js";
import type { Localize } from "../../language.js";
import type { SceneCharacter, Snapshot } from "../../snapshot.js";
import type { ListeningPost, Nearby } from "../../storage/card.js";
import { peopleSorter } from "./peoples.js";
import { soundSorter } from "./sounds.js";

/** Whether two listeners have their ears to the same thing. */
export function sharePost(snapshot: Snapshot, a: Attempt, b: Attempt): boolean {
  if (a.door !== b.door || a.character.position.level !== b.character.position.level) return false;
  if (a.door) return sideAt(a.door, a.character) === sideAt(a.door, b.character);
  return reachesSpot(snapshot, a.character, b.character.position.centre);
}

function nearbyCreatures(
  snapshot: Snapshot,
  { door, character }: Attempt,
  listeners: SceneCharacter[],
  localize: Localize,
): Nearby[] {
  const { scale, walls, earshotFeet } = snapshot;
  const { centre, level } = character.position;
  const listening = new Set(listeners.map(({ id }) => id));
  const others = snapshot.creatures.filter(
    ({ id, party, position }) =>
      position.level === level && !listening.has(id) && !(party && character.party),
  );
  const barriers = walls
    .filter((wall) => wall.soundproof && isOnLevel(wall.levels, level))
    .map(({ line }) => line);
  const origin = door?.shape.centre ?? centre;
  const travel = earshot(
    { barriers, square: scale.square, range: earshotFeet * scale.pixelsPerFoot },
    door && isLine(door.shape) ? { listener: centre, door: door.shape.edges[0] } : { listener: origin },
    others.map(({ position }) => position.centre),
  );
  const [kindOf, peopleOf] = [soundSorter(localize), peopleSorter(localize)];
  return others
    .flatMap((creature, index): Nearby[] => {
      const pixels = travel[index];
      if (pixels === undefined) return [];
      const { id, name, size, sound, silent, stealth, position } = creature;
      const distance = Math.max(1, Math.round(pixels / scale.pixelsPerFoot / scale.feetPerUnit));
      const direction = bearing(origin, position.centre);
      return [
        {
          id,
          name,
          size,
          sound,
          silent,
          stealth,
          distance,
          direction,
          kind: kindOf(creature),
          people: peopleOf(creature),
        },
      ];
    })
    .sort((a, b) => a.distance - b.distance);
}

export function postOf(
  snapshot: Snapshot,
  attempt: Attempt,
  listeners: SceneCharacter[],
  localize: Localize,
): Omit<ListeningPost, "variant" | "hint"> {
  const { door, character } = attempt;
  const prepared = door?.preparation[sideAt(door, character) === "front" ? "back" : "front"];
  return {
    door: door && seenFrom(character, door),
    nearby: nearbyCreatures(snapshot, attempt, listeners, localize),
    prepared: prepared?.text || prepared?.replaces ? prepared : undefined,
  };
}

import { earshot } from "../../map/earshot/index.js";
import { isOnLevel } from "../../map/floor-plan.js";
import { bearing } from "../../map/geometry.js";
import { isLine } from "../../map/shape.js";
import type { Approach } from "../approach.js";
import type { Nearby, Site } from "../card/card.js";
import { reachesSpot, sideAt } from "../doors.js";
import type { Member, Snapshot } from "../snapshot.js";
import type { Words } from "../words.js";
import { peopleSorter } from "./peoples.js";
import { soundSorter } from "./sounds.js";

/** Whether two listeners have their ears to the same thing. */
export function shareSite(snapshot: Snapshot, a: Approach, b: Approach): boolean {
  if (a.door !== b.door || a.member.stance.level !== b.member.stance.level) return false;
  if (a.door) return sideAt(a.door, a.member) === sideAt(a.door, b.member);
  return reachesSpot(snapshot, a.member, b.member.stance.centre);
}

function nearbyCreatures(
  snapshot: Snapshot,
  { door, member }: Approach,
  listeners: Member[],
  words: Words,
): Nearby[] {
  const { scale, walls, earshotFeet } = snapshot;
  const { centre, level } = member.stance;
  const listening = new Set(listeners.map(({ id }) => id));
  const others = snapshot.creatures.filter(
    ({ id, party, stance }) => stance.level === level && !listening.has(id) && !(party && member.party),
  );
  const barriers = walls
    .filter((wall) => wall.soundproof && isOnLevel(wall.levels, level))
    .map(({ line }) => line);
  const origin = door?.shape.centre ?? centre;
  const travel = earshot(
    { barriers, square: scale.square, range: earshotFeet * scale.pixelsPerFoot },
    door && isLine(door.shape) ? { listener: centre, door: door.shape.edges[0] } : { listener: origin },
    others.map(({ stance }) => stance.centre),
  );
  const [kindOf, peopleOf] = [soundSorter(words), peopleSorter(words)];
  return others
    .flatMap((creature, index): Nearby[] => {
      const pixels = travel[index];
      if (pixels === undefined) return [];
      const { id, name, size, sound, silent, stealth, stance } = creature;
      const distance = Math.max(1, Math.round(pixels / scale.pixelsPerFoot / scale.feetPerUnit));
      const direction = bearing(origin, stance.centre);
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

export function siteOf(
  snapshot: Snapshot,
  approach: Approach,
  listeners: Member[],
  words: Words,
): Omit<Site, "variant" | "hint"> {
  const { door, member } = approach;
  const prepared = door?.preparation[sideAt(door, member) === "front" ? "back" : "front"];
  return {
    door: door && { name: door.name, direction: bearing(member.stance.centre, door.shape.centre) },
    nearby: nearbyCreatures(snapshot, approach, listeners, words),
    prepared: prepared?.text || prepared?.replaces ? prepared : undefined,
  };
}

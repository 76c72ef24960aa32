import { natureOf } from "../../../bestiary/index.js";
import { earshot, type PartialBarrier } from "../../../map/earshot/index.js";
import { isOnLevel } from "../../../map/floor-plan.js";
import { bearing, type Point, type Segment } from "../../../map/geometry.js";
import { isLine } from "../../../map/shape.js";
import type { Tools } from "../../parts/card.js";
import type { Attempt } from "../../parts/kind.js";
import type { Creature, SceneCharacter, Snapshot } from "../../scene/snapshot.js";
import type { AmbientSound, Nearby } from "../../storage/hearing.js";
import { ambienceOf } from "./ambience.js";

/** Something that sound reaches a listener from, and by how long a way. */
interface Reached<T> {
  source: T;
  bearing: Pick<Nearby, "distance" | "feet" | "direction">;
}

/** Nearest first. */
function reachedAmong<T>(
  { scale, walls, earshotFeet }: Snapshot,
  { door, character: { position } }: Attempt,
  sources: T[],
  centreOf: (source: T) => Point,
): Reached<T>[] {
  const origin = door?.shape.centre ?? position.centre;
  if (!sources.length) return [];
  const [barriers, partial]: [Segment[], PartialBarrier[]] = [[], []];
  for (const wall of walls) {
    if (!wall.soundproof || !isOnLevel(wall, position)) continue;
    if (wall.partial) partial.push({ line: wall.line, ...wall.partial });
    else barriers.push(wall.line);
  }
  const travel = earshot(
    {
      barriers,
      partial,
      square: scale.square,
      range: earshotFeet * scale.pixelsPerFoot,
    },
    door && isLine(door.shape)
      ? { listener: position.centre, door: door.shape.edges[0] }
      : { listener: origin },
    sources.map(centreOf),
  );
  return sources
    .flatMap((source, index) => {
      const pixels = travel[index];
      if (pixels === undefined) return [];
      const feet = pixels / scale.pixelsPerFoot;
      const distance = Math.max(1, Math.round(feet / scale.feetPerUnit));
      return [
        {
          source,
          bearing: { distance, feet: Math.round(feet), direction: bearing(origin, centreOf(source)) },
        },
      ];
    })
    .sort((a, b) => a.bearing.feet - b.bearing.feet);
}

/** A creature within earshot, and what the card keeps of it. */
export interface InEarshot {
  creature: Creature;
  nearby: Nearby;
}

/** All but the listeners and their own party, nearest first. */
export function creaturesInEarshot(
  snapshot: Snapshot,
  attempt: Attempt,
  listeners: SceneCharacter[],
  tools: Tools,
): InEarshot[] {
  const { character } = attempt;
  const listening = new Set(listeners.map(({ id }) => id));
  const others = snapshot.creatures.filter(
    ({ id, party, position }) =>
      position.level === character.position.level && !listening.has(id) && !(party && character.party),
  );
  return reachedAmong(snapshot, attempt, others, ({ position }) => position.centre).flatMap(
    ({ source: creature, bearing }) => {
      const { id, name, actorUuid, values, conditions, mark, sound, stealth } = creature;
      const nature = natureOf({ ...creature, race: values.race, language: tools.language.locale });
      // With no actor, only its name can show that a token is not a window or a campfire.
      if (actorUuid === undefined && !nature.known) return [];
      const { sound: kind, size, people, swarm } = nature;
      const silent = conditions.includes("dead") ? "dead" : (nature.silent ?? conditions[0] ?? mark);
      return [
        { creature, nearby: { id, name, ...bearing, kind, size, people, swarm, sound, silent, stealth } },
      ];
    },
  );
}

/** Nearest first. */
export function ambientSoundsInEarshot(snapshot: Snapshot, attempt: Attempt): AmbientSound[] {
  const playing = snapshot.ambientSounds.filter((sound) => isOnLevel(sound, attempt.character.position));
  const [free, walled] = [true, false].map((ignores) =>
    playing.filter(({ ignoresWalls }) => ignoresWalls === ignores),
  );
  return [
    ...reachedAmong(snapshot, attempt, walled ?? [], ({ centre }) => centre),
    ...reachedAmong({ ...snapshot, walls: [] }, attempt, free ?? [], ({ centre }) => centre),
  ]
    .map(({ source: { id, name }, bearing }) => ({ id, name, ...bearing, kind: ambienceOf(name) }))
    .sort((a, b) => a.distance - b.distance);
}

import { kinds } from "../../checks/kinds/index.js";
import { unique } from "../../checks/lists.js";
import type { Snapshot } from "../../checks/snapshot.js";
import type { CheckSpec } from "../../checks/storage/spec.js";
import { shortened } from "../../checks/text.js";
import { scaleOf, type Scale } from "../../map/scale.js";
import { idOf } from "../documents.js";
import { momentOn } from "../storage/clock.js";
import { currentSettings } from "../storage/settings.js";
import { characterOf } from "./characters.js";
import { creaturesNear } from "./creatures.js";
import { doorsAndTrapsOf, wallOf } from "./doors-and-traps.js";
import { withObjects } from "./objects.js";
import { placedById, type PlacedActor } from "./placed.js";

export const scaleOn = ({ grid: { size, distance, units } }: Scene): Scale =>
  scaleOf({ size, distance, units });

/** Taken from the scene's documents, never from the canvas: the GM may be looking at another scene, or at none. */
export function snapshotOf(scene: Scene, placed: PlacedActor[] = []): Snapshot {
  const walls = scene.walls.map(wallOf);
  const faults: Snapshot["faults"] = [];
  return {
    ...currentSettings(),
    ...momentOn(scene),
    sceneId: idOf(scene),
    sceneName: shortened(scene.name),
    scale: scaleOn(scene),
    walls,
    doorsAndTraps: doorsAndTrapsOf(scene, walls, faults),
    characters: placed.map((one) => characterOf(scene, one, faults)),
    objects: [],
    creatures: [],
    faults,
  };
}

export function placedIn(scene: Scene, specs: CheckSpec[]): PlacedActor[] {
  const ids = unique(specs.flatMap(({ participants }) => participants.map(({ character }) => character)));
  return ids.flatMap((id) => placedById(scene, id) ?? []);
}

export function snapshotFor(scene: Scene, specs: CheckSpec[]): Snapshot {
  const plain = snapshotOf(scene, placedIn(scene, specs));
  const snapshot = specs.some(({ kind, scope }) => kinds[kind].sought && scope?.object)
    ? withObjects(scene, plain)
    : plain;
  const hearing = specs.filter(({ kind }) => kinds[kind].usesEarshot);
  return hearing.length ? { ...snapshot, creatures: creaturesNear(scene, snapshot, hearing) } : snapshot;
}

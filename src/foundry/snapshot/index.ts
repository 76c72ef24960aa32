import { kindOf } from "../../checks/kinds/catalogue.js";
import { present, unique } from "../../checks/lists.js";
import type { Need } from "../../checks/parts/kind.js";
import type { Snapshot } from "../../checks/scene/snapshot.js";
import type { CheckSpec } from "../../checks/storage/spec.js";
import { shortened } from "../../checks/storage/text.js";
import { idOf, playersOf } from "../documents.js";
import { momentOn } from "../storage/clock.js";
import { secretEventsOn, storedDoors, storedSecrets } from "../storage/secrets.js";
import { testSettingsOn } from "../storage/self-test.js";
import { currentSettings } from "../storage/settings.js";
import { ambientSoundsOn } from "./ambient-sounds.js";
import { characterOf, toldAmong } from "./characters.js";
import { creaturesNear } from "./creatures.js";
import { doorsAndTrapsOf } from "./doors-and-traps.js";
import { heightsOn } from "./heights.js";
import { refuseBeyondLimits, refusePlacesBeyondLimits, withinLimits } from "./limits.js";
import { withObjects } from "./objects.js";
import { type PlacedActor, placedById } from "./placed.js";
import { withRooms } from "./rooms.js";
import { scaleOn } from "./scale.js";
import { wallsOn } from "./walls.js";

/** Taken from the scene's documents, never from the canvas: the GM may be looking at another scene, or at none. */
export function snapshotOf(scene: Scene, placed: PlacedActor[] = [], heights = heightsOn(scene)): Snapshot {
  const characters = withinLimits(scene, placed);
  const scale = scaleOn(scene);
  const walls = wallsOn(scene, scale, heights);
  const secretEvents = secretEventsOn(scene);
  const faults: Snapshot["faults"] = present(storedSecrets(scene).fault, storedDoors(scene).fault).map(
    (fault) => ({ ...fault, name: shortened(scene.name), uuid: scene.uuid }),
  );
  return {
    ...currentSettings(),
    ...momentOn(scene),
    ...testSettingsOn(scene),
    sceneId: idOf(scene),
    sceneName: shortened(scene.name),
    scale,
    walls,
    doorsAndTraps: doorsAndTrapsOf(scene, { scale, walls, secretEvents, faults }, heights),
    secretEvents,
    characters: characters.map((one) => ({
      ...characterOf(scene, one, heights, faults),
      toldWith: toldAmong(secretEvents, playersOf(one.actor)),
    })),
    objects: [],
    creatures: [],
    ambientSounds: [],
    notes: [],
    otherHistories: [],
    faults,
  };
}

export function placedIn(scene: Scene, specs: CheckSpec[]): PlacedActor[] {
  const ids = unique(specs.flatMap(({ participants }) => participants.map(({ character }) => character)));
  return ids.flatMap((id) => placedById(scene, id) ?? []);
}

export function snapshotFor(scene: Scene, specs: CheckSpec[]): Snapshot {
  const heights = heightsOn(scene);
  const placed = placedIn(scene, specs);
  refuseBeyondLimits(scene, placed);
  const plain = snapshotOf(scene, placed, heights);
  const needing = (need: Need): CheckSpec[] =>
    specs.filter((spec) => kindOf(spec.kind).place.needs(spec).includes(need));
  const withThings = needing("objects").length ? withObjects(scene, plain) : plain;
  const snapshot = needing("rooms").length ? withRooms(scene, withThings, heights) : withThings;
  refusePlacesBeyondLimits(snapshot, specs);
  const hearing = needing("earshot");
  if (!hearing.length) return snapshot;
  return {
    ...snapshot,
    creatures: creaturesNear(scene, snapshot, hearing, heights),
    ambientSounds: ambientSoundsOn(scene, heights),
  };
}

import { setInWalls } from "../../checks/scene/door-markers.js";
import { joinDoubleDoors } from "../../checks/scene/double-doors.js";
import { lineIndex } from "../../checks/scene/line-index.js";
import { withLastingIds } from "../../checks/scene/redrawn-doors.js";
import type { DoorOrTrap, Snapshot } from "../../checks/scene/snapshot.js";
import { isMarked, type Preparation } from "../../checks/storage/preparation.js";
import { objectOf } from "../../checks/storage/secrets.js";
import type { Scale } from "../../map/scale.js";
import { lineShape } from "../../map/shape.js";
import { idOf } from "../documents.js";
import { playersCanSee } from "../sight.js";
import { flagOf } from "../storage/flags.js";
import { nameOf, type Placeable, PREPARATION_FLAG, preparationOf } from "../storage/preparation.js";
import { storedDoors } from "../storage/secrets.js";
import { type Heights, heightsOn } from "./heights.js";
import { firesTileOnOpening, guessAt, markerAt } from "./markers.js";
import { isOpen } from "./walls.js";

const doorOrTrapIn = (wall: WallDocument, heights: Heights, preparation: Preparation): DoorOrTrap => ({
  id: idOf(wall),
  type: "Wall",
  shape: lineShape(wall.c),
  ...heights.of(wall),
  door: Boolean(wall.door),
  open: isOpen(wall),
  hidden: !playersCanSee(wall),
  firesItself: firesTileOnOpening(wall),
  preparation,
});

/** The doors in a scene's walls, each leaf by itself. */
export function leavesOn(
  scene: Scene,
  scale: Scale,
  heights: Heights,
  prepared: (wall: WallDocument) => Preparation = () => ({}),
): DoorOrTrap[] {
  const leaves = scene.walls
    .filter(({ door }) => Boolean(door))
    .map((wall) => doorOrTrapIn(wall, heights, prepared(wall)));
  return withLastingIds(leaves, storedDoors(scene).value?.doors ?? [], scale);
}

/** Any wall, token, tile or region, though nothing is marked on it yet. */
export function thingAt(scene: Scene, document: Placeable): DoorOrTrap | undefined {
  const [heights, preparation] = [heightsOn(scene), preparationOf(document).value ?? {}];
  return document.documentName === "Wall"
    ? doorOrTrapIn(document, heights, preparation)
    : markerAt(document, scene.grid.size, heights, { preparation });
}

export function doorsAndTrapsOf(
  scene: Scene,
  { scale, walls, secretEvents, faults }: Pick<Snapshot, "scale" | "walls" | "secretEvents" | "faults">,
  heights: Heights,
): DoorOrTrap[] {
  function prepared(document: Placeable): Preparation {
    const { value = {}, fault } = preparationOf(document);
    if (fault) faults.push({ ...fault, name: nameOf(document), uuid: document.uuid });
    return value;
  }

  const wallsNear = lineIndex(walls, ({ line }) => line);
  const doors = joinDoubleDoors(leavesOn(scene, scale, heights, prepared), scale.square, wallsNear);
  const markedWalls = scene.walls
    .filter((wall) => !wall.door && flagOf(wall, PREPARATION_FLAG) !== undefined)
    .map((wall) => doorOrTrapIn(wall, heights, prepared(wall)))
    .filter(({ preparation }) => isMarked(preparation));

  const withEvents = new Set(
    [...secretEvents].flatMap(([id, events]) => (events.length ? [objectOf(id)] : [])),
  );
  const markers: DoorOrTrap[] = [];
  for (const marker of [...scene.tokens.contents, ...scene.tiles.contents, ...scene.regions.contents]) {
    const preparation = prepared(marker);
    const guess = guessAt(marker, preparation, withEvents.has(idOf(marker)), scale);
    const thing =
      (guess || isMarked(preparation)) && markerAt(marker, scale.square, heights, { preparation, guess });
    if (thing) markers.push(thing);
  }
  return [...doors, ...markedWalls, ...setInWalls(markers, doors, wallsNear)];
}

import { setInWalls } from "../../checks/scene/door-markers.js";
import { joinDoubleDoors } from "../../checks/scene/double-doors.js";
import { lineIndex } from "../../checks/scene/line-index.js";
import type { DoorOrTrap, Snapshot } from "../../checks/scene/snapshot.js";
import { isMarked, type Preparation } from "../../checks/storage/preparation.js";
import { shortened } from "../../checks/storage/text.js";
import type { Wall } from "../../map/floor-plan.js";
import { boxShape, lineShape, type Shape } from "../../map/shape.js";
import { centreOfToken, idOf } from "../documents.js";
import { playersCanSee, whyUnseen } from "../sight.js";
import { flagOf } from "../storage/flags.js";
import { nameOf, PREPARATION_FLAG, preparationOf, type Placeable } from "../storage/preparation.js";
import { centreOfTile } from "../v14.js";
import { heightOf, heightsOn, type Heights } from "./heights.js";
import { scaleOn } from "./scale.js";
import { isOpen, wallsOn } from "./walls.js";

export function shapeOf(marker: TokenDocument | TileDocument, square: number): Shape {
  const { width, height } = marker._source;
  return marker.documentName === "Tile"
    ? boxShape(centreOfTile(marker), width, height, marker.rotation)
    : boxShape(centreOfToken(marker), width * square, height * square);
}

const doorOrTrapIn = (wall: WallDocument, heights: Heights, preparation: Preparation): DoorOrTrap => ({
  id: idOf(wall),
  type: "Wall",
  shape: lineShape(wall.c),
  ...heights.of(wall),
  door: Boolean(wall.door),
  open: isOpen(wall),
  hidden: !playersCanSee(wall),
  preparation,
});

/**
 * Those of some walls that are one door with the first, itself included. Whether each is secret is passed over,
 * since a double door is revealed a leaf at a time.
 */
export function leavesAmong(scene: Scene, walls: WallDocument[]): WallDocument[] {
  const [scale, heights] = [scaleOn(scene), heightsOn(scene)];
  const [door] = joinDoubleDoors(
    walls.map((wall) => ({ ...doorOrTrapIn(wall, heights, {}), hidden: false })),
    scale.square,
    lineIndex(wallsOn(scene, scale, heights), ({ line }) => line),
  );
  return walls.filter((wall, index) => index === 0 || door?.leaves?.includes(idOf(wall)));
}

export function doorsAndTrapsOf(
  scene: Scene,
  walls: readonly Wall[],
  heights: Heights,
  faults: Snapshot["faults"],
): DoorOrTrap[] {
  function prepared(document: Placeable): Preparation {
    const { value = {}, fault } = preparationOf(document);
    if (fault) faults.push({ ...fault, name: nameOf(document), uuid: document.uuid });
    return value;
  }

  const inWalls = scene.walls
    .filter((wall) => Boolean(wall.door) || flagOf(wall, PREPARATION_FLAG) !== undefined)
    .map((wall) => doorOrTrapIn(wall, heights, prepared(wall)));
  const wallsNear = lineIndex(walls, ({ line }) => line);
  const doors = joinDoubleDoors(
    inWalls.filter(({ door }) => door),
    scene.grid.size,
    wallsNear,
  );
  const markedWalls = inWalls.filter(({ door, preparation }) => !door && isMarked(preparation));

  const markers = [...scene.tokens.contents, ...scene.tiles.contents].flatMap((document): DoorOrTrap[] => {
    const preparation = prepared(document);
    if (!isMarked(preparation)) return [];
    const marker: DoorOrTrap = {
      id: idOf(document),
      type: document.documentName,
      name: document.documentName === "Token" ? shortened(document.name) : undefined,
      shape: shapeOf(document, scene.grid.size),
      ...heightOf(document, heights),
      door: preparation.door === true,
      open: false,
      hidden: !playersCanSee(document),
      unseen: whyUnseen(document),
      preparation,
    };
    return [marker];
  });
  return [...doors, ...markedWalls, ...setInWalls(markers, doors, wallsNear)];
}

import { joinDoubleDoors } from "../../checks/double-doors.js";
import type { DoorOrTrap, Snapshot } from "../../checks/snapshot.js";
import { isMarked } from "../../checks/storage/preparation.js";
import { shortened } from "../../checks/text.js";
import { lineUnder, stretchUnder } from "../../map/door.js";
import { isOnLevel, type Height, type Wall } from "../../map/floor-plan.js";
import { boxShape, lineShape, type Shape } from "../../map/shape.js";
import { centreOfToken, idOf } from "../documents.js";
import { playersCanSee } from "../sight.js";
import { flagOf } from "../storage/flags.js";
import { nameOf, PREPARATION_FLAG, preparationOf, type Placeable } from "../storage/preparation.js";
import { centreOfTile } from "../v14.js";
import { heightOf, type Heights } from "./heights.js";
import { isOpen } from "./walls.js";

export function shapeOf(marker: TokenDocument | TileDocument, square: number): Shape {
  const { width, height } = marker._source;
  return marker.documentName === "Tile"
    ? boxShape(centreOfTile(marker), width, height, marker.rotation)
    : boxShape(centreOfToken(marker), width * square, height * square);
}

/** A door marker on a wall's door stands for it. One on a plain wall takes that wall's two sides. */
function setInWall(marker: DoorOrTrap, doors: DoorOrTrap[], walls: readonly Wall[]): DoorOrTrap {
  const onLevel = (height: Height): boolean => isOnLevel(height, { level: marker.levels[0] });
  const ordinary = doors.filter((door) => !door.hidden && !door.standsFor && onLevel(door));
  const lines = ordinary.map(({ id, shape }) => ({ id, line: shape.edges[0] }));
  const door = lineUnder(marker.shape, lines);
  if (door) return { ...marker, standsFor: door.id };
  const wall = lineUnder(marker.shape, walls.filter(onLevel));
  return wall ? { ...marker, shape: lineShape(stretchUnder(marker.shape, wall.line)) } : marker;
}

export function doorsAndTrapsOf(
  scene: Scene,
  walls: readonly Wall[],
  heights: Heights,
  faults: Snapshot["faults"],
): DoorOrTrap[] {
  function prepared(document: Placeable): DoorOrTrap["preparation"] {
    const { value = {}, fault } = preparationOf(document);
    if (fault) faults.push({ ...fault, name: nameOf(document), uuid: document.uuid });
    return value;
  }

  const inWalls = scene.walls
    .filter((wall) => Boolean(wall.door) || flagOf(wall, PREPARATION_FLAG) !== undefined)
    .map((wall): DoorOrTrap => ({
      id: idOf(wall),
      type: "Wall",
      shape: lineShape(wall.c),
      ...heights.of(wall),
      door: Boolean(wall.door),
      open: isOpen(wall),
      hidden: !playersCanSee(wall),
      preparation: prepared(wall),
    }));
  const doors = joinDoubleDoors(
    inWalls.filter(({ door }) => door),
    scene.grid.size,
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
      preparation,
    };
    return [marker.door ? setInWall(marker, doors, walls) : marker];
  });
  return [...doors, ...markedWalls, ...markers];
}

import type { DoorOrTrap, Snapshot } from "../../checks/snapshot.js";
import { shortened } from "../../checks/text.js";
import { lineUnder, stretchUnder } from "../../map/door.js";
import { isOnLevel, type Levels, type Wall } from "../../map/floor-plan.js";
import { boxShape, lineShape, type Shape } from "../../map/shape.js";
import { idOf, OPEN, SECRET_DOOR } from "../documents.js";
import { nameOf, preparationOf, type Placeable } from "../storage/preparation.js";
import { centreOfTile, levelOf, levelsOf } from "../v14.js";

const isOpen = ({ door, ds }: WallDocument): boolean => Boolean(door) && ds === OPEN;

export function wallOf(wall: WallDocument): Wall {
  const shut = !isOpen(wall);
  return {
    line: wall.c,
    solid: shut && Boolean(wall.move || wall.sight),
    soundproof: shut && Boolean(wall.sound),
    levels: levelsOf(wall),
  };
}

function footprintOf(marker: TokenDocument | TileDocument, square: number): { shape: Shape; levels: Levels } {
  const { width, height } = marker;
  if (marker.documentName === "Tile") {
    return {
      shape: boxShape(centreOfTile(marker), width, height, marker.rotation),
      levels: levelsOf(marker),
    };
  }
  const level = levelOf(marker);
  return {
    shape: boxShape(marker.getCenterPoint(), width * square, height * square),
    levels: level ? [level] : [],
  };
}

/** A door marker on a wall's door stands for it. One on a plain wall takes that wall's two sides. */
function setInWall(marker: DoorOrTrap, doors: DoorOrTrap[], walls: readonly Wall[]): DoorOrTrap {
  const onLevel = ({ levels }: { levels: Levels }): boolean => isOnLevel(levels, marker.levels[0]);
  const ordinary = doors.filter((door) => !door.hidden && onLevel(door));
  const lines = ordinary.map(({ id, shape }) => ({ id, line: shape.edges[0] }));
  // Snapped to the grid, a marker lies beside its door rather than across it.
  const door = lineUnder(marker.shape, lines, 0.55);
  if (door) return { ...marker, standsFor: door.id };
  const wall = lineUnder(marker.shape, walls.filter(onLevel), 0.25);
  return wall ? { ...marker, shape: lineShape(stretchUnder(marker.shape, wall.line)) } : marker;
}

export function doorsAndTrapsOf(
  scene: Scene,
  walls: readonly Wall[],
  faults: Snapshot["faults"],
): DoorOrTrap[] {
  function prepared(document: Placeable): DoorOrTrap["preparation"] {
    const { value = {}, fault } = preparationOf(document);
    if (fault) faults.push({ ...fault, name: nameOf(document), uuid: document.uuid });
    return value;
  }

  const doors = scene.walls
    .filter(({ door }) => Boolean(door))
    .map((wall): DoorOrTrap => ({
      id: idOf(wall),
      type: "Wall",
      shape: lineShape(wall.c),
      levels: levelsOf(wall),
      door: true,
      open: isOpen(wall),
      hidden: wall.door === SECRET_DOOR,
      preparation: prepared(wall),
    }));

  const markers = [...scene.tokens.contents, ...scene.tiles.contents].flatMap((document): DoorOrTrap[] => {
    const preparation = prepared(document);
    if (!preparation.door && !preparation.trap) return [];
    const marker: DoorOrTrap = {
      id: idOf(document),
      type: document.documentName,
      name: document.documentName === "Token" ? shortened(document.name) : undefined,
      ...footprintOf(document, scene.grid.size),
      door: preparation.door === true,
      open: false,
      hidden: document.hidden,
      preparation,
    };
    return [marker.door ? setInWall(marker, doors, walls) : marker];
  });
  return [...doors, ...markers];
}

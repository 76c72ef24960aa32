import { lineUnder, reachOfMarker, stretchUnder } from "../../map/door.js";
import { isOnLevel, type Height, type Wall } from "../../map/floor-plan.js";
import { lineShape } from "../../map/shape.js";
import { lineOfDoor } from "./double-doors.js";
import { isShapeOnMap } from "./limits.js";
import { lineIndex, type LineIndex } from "./line-index.js";
import type { DoorOrTrap } from "./snapshot.js";

/** A token or tile that is a door stands for the wall's door that it lies on. On a plain wall it takes that wall's two sides. */
export function setInWalls(
  markers: DoorOrTrap[],
  doors: DoorOrTrap[],
  wallsNear: LineIndex<Wall>,
): DoorOrTrap[] {
  const ordinary = doors.filter(
    ({ hidden, standsFor, shape }) => !hidden && !standsFor && isShapeOnMap(shape),
  );
  const doorsNear = lineIndex(ordinary, lineOfDoor);

  return markers.map((marker) => {
    const { shape, levels } = marker;
    if (!marker.door || !isShapeOnMap(shape)) return marker;
    const reach = reachOfMarker(shape);
    const onLevel = (height: Height): boolean => isOnLevel(height, { level: levels[0] });
    const doorLines = doorsNear(shape.centre, reach)
      .filter(onLevel)
      .map((door) => ({ id: door.id, line: lineOfDoor(door) }));
    const door = lineUnder(shape, doorLines);
    if (door) return { ...marker, standsFor: door.id };
    const wall = lineUnder(shape, wallsNear(shape.centre, reach).filter(onLevel));
    return wall ? { ...marker, shape: lineShape(stretchUnder(shape, wall.line)) } : marker;
  });
}

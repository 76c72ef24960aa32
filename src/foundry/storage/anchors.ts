import { isLineOnMap, isOnMap } from "../../checks/scene/limits.js";
import { anchorsFormat, type Anchors } from "../../checks/storage/anchors.js";
import { readStored, stamped, type Stored } from "../../checks/storage/format.js";
import { anchorsAmong, shiftSince } from "../../map/anchors.js";
import type { Point } from "../../map/geometry.js";
import { idOf } from "../documents.js";
import { flagOf } from "./flags.js";

const FLAG = "anchors";

export const anchorsOf = (scene: Scene): Stored<Anchors> => readStored(anchorsFormat, flagOf(scene, FLAG));

/** Worked out from the walls as they are, so it is right on every client, whether or not a GM saw them move. */
export function originOf(scene: Scene): Point | undefined {
  const { value } = anchorsOf(scene);
  if (!value) return undefined;
  const shift = shiftSince(value.walls, {
    get: (id) => scene.walls.get(id)?.c,
    all: () => scene.walls.map(({ c }) => c),
  });
  const origin = { x: value.origin.x + shift.x, y: value.origin.y + shift.y };
  return (origin.x || origin.y) && isOnMap(origin) ? origin : undefined;
}

/**
 * The flag that brings a scene's anchors up to date, if they are not. They are not renewed whenever a wall changes,
 * since a macro may move the whole map one wall at a time.
 */
export function renewedAnchors(scene: Scene): Record<string, unknown> {
  const { value, fault } = anchorsOf(scene);
  if (fault?.reason === "newer") return {};
  const walls = scene.walls
    .filter(({ c }) => isLineOnMap(c))
    .map((wall) => ({ id: idOf(wall), line: wall.c }));
  const anchors = { origin: originOf(scene) ?? { x: 0, y: 0 }, walls: anchorsAmong(walls) };
  return JSON.stringify(anchors) === JSON.stringify(value) ? {} : { [FLAG]: stamped(anchorsFormat, anchors) };
}

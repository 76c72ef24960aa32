import type { SceneObject, Snapshot } from "../../checks/snapshot.js";
import { lengthOf } from "../../map/geometry.js";
import { idOf } from "../documents.js";
import { footprintOf } from "./doors-and-traps.js";
import { isInParty } from "./placed.js";

/** Anything larger is scenery: a floor, or the map itself. */
const LARGEST_FEET = 30;

/** The doors, tokens and tiles that players can see, apart from the party, whether or not anything is marked on them. */
function objectsOn(scene: Scene, { doorsAndTraps, scale }: Snapshot): SceneObject[] {
  const doors = doorsAndTraps.filter(
    ({ type, door, hidden, standsFor }) => type === "Wall" && door && !hidden && !standsFor,
  );
  const things = [...scene.tokens.contents, ...scene.tiles.contents].flatMap((document): SceneObject[] => {
    if (
      document.hidden ||
      (document.documentName === "Token" && document.actor && isInParty(document.actor, document.disposition))
    )
      return [];
    const footprint = footprintOf(document, scene.grid.size);
    const small = footprint.shape.edges.every((edge) => lengthOf(edge) <= LARGEST_FEET * scale.pixelsPerFoot);
    return small
      ? [
          {
            id: idOf(document),
            type: document.documentName,
            ...footprint,
            image: document.texture.src ?? undefined,
          },
        ]
      : [];
  });
  return [...doors.map(({ id, type, shape, levels }) => ({ id, type, shape, levels })), ...things];
}

export const withObjects = (scene: Scene, snapshot: Snapshot): Snapshot => ({
  ...snapshot,
  objects: objectsOn(scene, snapshot),
});

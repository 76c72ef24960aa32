import type { SceneObject, Snapshot } from "../../checks/scene/snapshot.js";
import { lengthOf } from "../../map/geometry.js";
import { idOf } from "../documents.js";
import { playersCanSee } from "../sight.js";
import { shapeOf } from "./doors-and-traps.js";
import { heightOf, heightsOn } from "./heights.js";
import { isPartyToken } from "./party.js";

/** Anything larger is scenery: a floor, or the map itself. */
const LARGEST_FEET = 30;

/** The doors, tokens and tiles that players can see, apart from the party, whether or not anything is marked on them. */
function objectsOn(scene: Scene, { doorsAndTraps, scale }: Snapshot): SceneObject[] {
  const doors = doorsAndTraps.filter(
    ({ type, door, hidden, standsFor }) => type === "Wall" && door && !hidden && !standsFor,
  );
  const heights = heightsOn(scene);
  const things = [...scene.tokens.contents, ...scene.tiles.contents].flatMap((document): SceneObject[] => {
    if (!playersCanSee(document) || (document.documentName === "Token" && isPartyToken(document))) return [];
    const shape = shapeOf(document, scene.grid.size);
    if (shape.edges.some((edge) => lengthOf(edge) > LARGEST_FEET * scale.pixelsPerFoot)) return [];
    const image = document.texture.src ?? undefined;
    return [
      { id: idOf(document), type: document.documentName, shape, image, ...heightOf(document, heights) },
    ];
  });
  return [...doors, ...things];
}

export const withObjects = (scene: Scene, snapshot: Snapshot): Snapshot => ({
  ...snapshot,
  objects: objectsOn(scene, snapshot),
});

import type { SceneObject, Snapshot } from "../../checks/scene/snapshot.js";
import { lengthOf } from "../../map/geometry.js";
import type { Scale } from "../../map/scale.js";
import { idOf } from "../documents.js";
import { playersCanSee } from "../sight.js";
import { heightOf, heightsOn } from "./heights.js";
import { markerName, shapeOf } from "./markers.js";
import { isPartyToken } from "./party.js";

/** Anything larger is scenery: a floor, or the map itself. */
const LARGEST_FEET = 30;

export const isSearchable = (
  marker: TokenDocument | TileDocument,
  { square, pixelsPerFoot }: Scale,
): boolean =>
  playersCanSee(marker) &&
  !(marker.documentName === "Token" && isPartyToken(marker)) &&
  shapeOf(marker, square).edges.every((edge) => !(lengthOf(edge) > LARGEST_FEET * pixelsPerFoot));

/** The doors, tokens and tiles that players can see, apart from the party, whether or not anything is marked on them. */
function objectsOn(scene: Scene, { doorsAndTraps, scale }: Snapshot): SceneObject[] {
  const doors = doorsAndTraps.filter(
    ({ type, door, hidden, standsFor }) => type === "Wall" && door && !hidden && !standsFor,
  );
  const heights = heightsOn(scene);
  const things = [...scene.tokens.contents, ...scene.tiles.contents].flatMap((document): SceneObject[] => {
    if (!isSearchable(document, scale)) return [];
    const shape = shapeOf(document, scale.square);
    const image = document.texture.src ?? undefined;
    return [
      {
        id: idOf(document),
        type: document.documentName,
        name: markerName(document),
        shape,
        image,
        ...heightOf(document, heights),
      },
    ];
  });
  return [...doors, ...things];
}

export const withObjects = (scene: Scene, snapshot: Snapshot): Snapshot => ({
  ...snapshot,
  objects: objectsOn(scene, snapshot),
});

import type { DoorOrTrap, Switch } from "../../checks/scene/snapshot.js";
import { firesOnMovement, guessOf, tileTriggerOf } from "../../checks/secrets/guess.js";
import { isMarked, type Preparation } from "../../checks/storage/preparation.js";
import { shortened } from "../../checks/storage/text.js";
import { type Scale, scaleOf } from "../../map/scale.js";
import { boxShape, type Shape } from "../../map/shape.js";
import { valueAt } from "../../rules/values.js";
import { centreOfToken, fileName, idOf } from "../documents.js";
import { playersCanSee, whyUnseen } from "../sight.js";
import { MODULE_ID } from "../storage/flags.js";
import { type Marker, preparationOf, shapeOfRegion } from "../storage/preparation.js";
import { centreOfTile, isPlayersRegion, ownName } from "../v14.js";
import { heightOf, type Heights } from "./heights.js";

// Tokens, tiles and regions, as things that may hold a secret.

export const ACTIVE_TILES = "monks-active-tiles";

/** The behaviors that make a region a trap. Any other may be a stair or a light. */
const trapBehaviors = [
  "pauseGame",
  "displayScrollingText",
  "executeMacro",
  "executeScript",
  `${ACTIVE_TILES}.triggerTile`,
];

/** These act on whoever enters as well. */
const otherActingBehaviors = ["teleportToken", "toggleBehavior", "applyActiveEffect", "changeLevel"];

function firesItself(marker: Marker): boolean {
  if (marker.documentName !== "Region")
    return marker.documentName === "Tile" && firesOnMovement(marker.flags);
  return marker.behaviors.some(
    ({ type, disabled }) => !disabled && [...trapBehaviors, ...otherActingBehaviors].includes(type),
  );
}

/** A door names a tile of Monk's Active Tiles, as an object or as JSON text, and says when to trigger it. */
export function firesTileOnOpening({ flags }: WallDocument): boolean {
  if (!(ACTIVE_TILES in flags) || valueAt(flags, `${ACTIVE_TILES}.open`) !== true) return false;
  const tile = valueAt(flags, `${ACTIVE_TILES}.entity`);
  return typeof tile === "string" ? /"id"\s*:\s*"[^"]/.test(tile) : Boolean(valueAt(tile, "id"));
}

export function shapeOf(marker: TokenDocument | TileDocument, square: number): Shape {
  const { width, height } = marker._source;
  return marker.documentName === "Tile"
    ? boxShape(centreOfTile(marker), width, height, marker.rotation)
    : boxShape(centreOfToken(marker), width * square, height * square);
}

/** A tile with no name goes by its picture. */
export function markerName(marker: Marker): string | undefined {
  if (marker.documentName !== "Tile") return shortened(marker.name);
  const active = valueAt(marker.flags, `${ACTIVE_TILES}.name`);
  return (
    shortened(
      ownName(marker) || (typeof active === "string" && active) || fileName(marker.texture.src ?? ""),
    ) || undefined
  );
}

/** `wasHidden` is for one that has been shown, which is still what it was. A caller with many tiles gives the scene's scale. */
export function guessAt(
  marker: Marker,
  preparation: Preparation,
  wasHidden = false,
  scale?: Scale,
): DoorOrTrap["guess"] {
  if (preparation.notSecret || preparation.door) return undefined;
  const { documentName: type, flags } = marker;
  if (marker.documentName === "Region")
    return guessOf({ type, flags, name: marker.name, hidden: !isPlayersRegion(marker) });

  const hidden = wasHidden || !playersCanSee(marker);
  if (!hidden && !(ACTIVE_TILES in flags)) return undefined;
  const picture = marker.texture.src ?? undefined;
  if (marker.documentName === "Tile") {
    const { pixelsPerFoot = 1 } = scale ?? (marker.parent ? scaleOf(marker.parent.grid) : {});
    const feet = Math.max(Math.abs(marker.width), Math.abs(marker.height)) / pixelsPerFoot;
    return guessOf({ type, flags, hidden, picture, feet, name: ownName(marker) });
  }
  const { name, actor } = marker;
  return guessOf({
    type,
    flags,
    hidden,
    picture,
    name,
    actorName: actor?.name,
    actorType: actor?.type,
    actorFlags: actor?.flags,
  });
}

function switchesOn(marker: Marker): Switch[] | undefined {
  if (marker.documentName === "Region") {
    return marker.behaviors
      .filter(({ type }) => !type.startsWith(MODULE_ID))
      .map((behavior) => ({
        id: idOf(behavior),
        name: shortened(behavior.name),
        on: !behavior.disabled,
        disarms: trapBehaviors.includes(behavior.type),
      }));
  }
  const trigger = marker.documentName === "Tile" && tileTriggerOf(marker.flags);
  return trigger ? [{ id: ACTIVE_TILES, name: "", on: trigger === "on", disarms: true }] : undefined;
}

/** Undefined for a region with no shapes. */
export function markerAt(
  marker: Marker,
  square: number,
  heights: Heights,
  held: Pick<DoorOrTrap, "preparation" | "guess">,
): DoorOrTrap | undefined {
  const isRegion = marker.documentName === "Region";
  const shape = isRegion ? shapeOfRegion(marker) : shapeOf(marker, square);
  const unseen = whyUnseen(marker);
  return (
    shape && {
      id: idOf(marker),
      type: marker.documentName,
      name: markerName(marker),
      shape,
      image: isRegion ? undefined : (marker.texture.src ?? undefined),
      ...heightOf(marker, heights),
      door: !isRegion && held.preparation.door === true,
      open: false,
      hidden: unseen.length > 0,
      unseen,
      hasSheet: marker.documentName === "Token" && marker.actor !== null,
      switches: switchesOn(marker),
      firesItself: firesItself(marker),
      ...held,
    }
  );
}

/** Whether a change to it could change a secret. */
export function mayBeSecret(marker: Marker): boolean {
  const preparation = preparationOf(marker).value ?? {};
  return isMarked(preparation) || guessAt(marker, preparation, true) !== undefined;
}

import { documentIdOf, type SceneObject } from "../../checks/scene/snapshot.js";
import { readStored, stamped, type Stored } from "../../checks/storage/format.js";
import { isMarked, type Preparation, preparationFormat } from "../../checks/storage/preparation.js";
import { shortened } from "../../checks/storage/text.js";
import { along, type Point } from "../../map/geometry.js";
import { outlineShape, type Shape } from "../../map/shape.js";
import { centreOfToken } from "../documents.js";
import { localize } from "../language.js";
import { centreOfTile } from "../v14.js";
import { flagOf, refuseIfLocked, resetDamaged, writeFlags } from "./flags.js";

export type Placeable = WallDocument | TokenDocument | TileDocument | RegionDocument;

export const PREPARATION_FLAG = "prep";

export const preparationOf = (document: Placeable): Stored<Preparation> =>
  readStored(preparationFormat, flagOf(document, PREPARATION_FLAG));

/** A token that is a door, a trap or a hiding place neither listens nor is heard. */
export const isMarker = (token: TokenDocument): boolean => isMarked(preparationOf(token).value ?? {});

/** Foundry has worked its shapes out into outlines. One with no shapes is nowhere. */
export const shapeOfRegion = ({ polygons }: RegionDocument): Shape | undefined =>
  outlineShape(polygons.map(({ points }) => points));

export function centreOf(document: Placeable): Point {
  if (document.documentName === "Wall") return along(document.c, 0.5);
  if (document.documentName === "Region") return shapeOfRegion(document)?.centre ?? { x: 0, y: 0 };
  return document.documentName === "Tile" ? centreOfTile(document) : centreOfToken(document);
}

/** Walls and tiles have no names, so they go by where they are. */
export function nameOf(document: Placeable): string {
  if (document.documentName === "Token" || document.documentName === "Region")
    return shortened(document.name);
  const { x, y } = centreOf(document);
  return localize(document.documentName === "Wall" ? "KEENEARS.Type.Wall" : "KEENEARS.Type.Tile", {
    x: Math.round(x),
    y: Math.round(y),
  });
}

export function placeableOf(scene: Scene, thing: SceneObject): Placeable | undefined {
  return { Wall: scene.walls, Token: scene.tokens, Tile: scene.tiles, Region: scene.regions }[thing.type].get(
    documentIdOf(thing),
  );
}

/** Null clears a value. */
export async function writePreparation(document: Placeable, changes: Record<string, unknown>): Promise<void> {
  refuseIfLocked(preparationOf(document), nameOf(document));
  await writeFlags(document, { [PREPARATION_FLAG]: stamped(preparationFormat, changes) });
}

export const resetPreparation = (document: Placeable): Promise<void> =>
  resetDamaged(document, PREPARATION_FLAG, preparationFormat, preparationOf(document));

/** Anything that can be prepared, and is no wall. */
export type Marker = Exclude<Placeable, WallDocument>;

import { preparationSchema, shortened, type Preparation } from "../checks/preparation.js";
import type { Feature } from "../checks/snapshot.js";
import { FORMAT, readStored, type Stored } from "../checks/stored.js";
import { Refusal } from "../checks/words.js";
import { flagOf, writeFlags } from "./flags.js";
import { words } from "./words.js";

export type Placeable = WallDocument | TokenDocument | TileDocument;

export const PREPARATION_FLAG = "prep";

export const preparationOf = (document: Placeable): Stored<Preparation> =>
  readStored(preparationSchema, flagOf(document, PREPARATION_FLAG));

/** A token that is a door or a trap neither listens nor is heard. */
export function isMarker(token: TokenDocument): boolean {
  const { door, trap } = preparationOf(token).value ?? {};
  return Boolean(door || trap);
}

export const nameOf = (document: Placeable): string =>
  document.documentName === "Token"
    ? shortened(document.name)
    : words(`KEENEARS.Type.${document.documentName}`);

export function placeableOf(scene: Scene, { id, type }: Pick<Feature, "id" | "type">): Placeable | undefined {
  return { Wall: scene.walls, Token: scene.tokens, Tile: scene.tiles }[type].get(id);
}

/** Null clears a value. */
export async function writePreparation(document: Placeable, changes: Record<string, unknown>): Promise<void> {
  const { fault } = preparationOf(document);
  if (fault) throw new Refusal(`KEENEARS.Fault.${fault}`, { name: nameOf(document) });
  await writeFlags(document, { [PREPARATION_FLAG]: { v: FORMAT, ...changes } });
}

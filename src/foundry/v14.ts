import type { Height } from "../map/floor-plan.js";
import type { Point } from "../map/geometry.js";
import { turnedAbout } from "../map/shape.js";
import { valueAt } from "../rules/values.js";
import { OWNER } from "./documents.js";

// Every difference between v13 and v14 is here. The types describe v13, so v14's members are declared by hand.

const NO_LEVELS: Height["levels"] = [];

export const hasLevels = (): boolean => game.release.generation >= 14;

export function levelsOf(
  document: WallDocument | TileDocument | AmbientSoundDocument | RegionDocument | NoteDocument,
): Height["levels"] {
  return "levels" in document && document.levels instanceof Set ? [...document.levels] : NO_LEVELS;
}

/** Of a waypoint, or of a token's `_source`: the token's own level lags behind a move. */
export function levelOf(position: object): string | undefined {
  return "level" in position && typeof position.level === "string" ? position.level : undefined;
}

/** For a waypoint. The floors that v13 has from Wall Height go by elevation alone. */
export const onLevel = (level?: string): { level?: string } => (hasLevels() && level ? { level } : {});

interface Level {
  id: string;
  elevation: { bottom: number | null };
}

/** By id, the elevation at which each level begins. */
export function levelBottoms(scene: Scene): Record<string, number> {
  const levels = "levels" in scene ? [...(scene.levels as Iterable<Level>)] : [];
  return Object.fromEntries(
    levels.flatMap(({ id, elevation: { bottom } }) =>
      bottom !== null && Number.isFinite(bottom) ? [[id, bottom]] : [],
    ),
  );
}

export function levelInView(): string | undefined {
  const id = "level" in canvas ? valueAt(canvas.level, "id") : undefined;
  return typeof id === "string" ? id : undefined;
}

export const ownName = (document: AmbientSoundDocument | TileDocument): string =>
  "name" in document && typeof document.name === "string" ? document.name : "";

/** A spell's template is a region too. */
export const isPlayersRegion = (region: RegionDocument): boolean =>
  "ownership" in region &&
  Object.entries(region.ownership ?? {}).some(([id, level]) => level === OWNER && !game.users.get(id)?.isGM);

/** Only v14 knows who made a note. */
export const isPlayersNote = (note: NoteDocument): boolean =>
  "author" in note && (note.author as User | null)?.isGM === false;

/** A tile's position is its top left corner in v13. From v14 it is its anchor, about which it turns. */
export function centreOfTile({ x, y, width, height, rotation, texture }: TileDocument): Point {
  if (game.release.generation < 14) return { x: x + width / 2, y: y + height / 2 };
  const [anchorX, anchorY] = [texture.anchorX ?? 0.5, texture.anchorY ?? 0.5];
  return turnedAbout({ x, y }, (0.5 - anchorX) * width, (0.5 - anchorY) * height, rotation);
}

/** v13 saves a wall's form to every selected wall. v14 leaves that to its palette. */
export const savesToOtherWalls = (): boolean =>
  game.release.generation < 14 && (canvas.walls?.controlled.length ?? 0) > 1;

/** A palette fires the hooks of the configuration sheet that it extends. */
export const isPalette = (root: HTMLElement): boolean => root.classList.contains("placeable-palette");

interface Renderable {
  render(options: { force: true }): Promise<unknown>;
}

/** A sheet may be in a detached browser window, and then its child belongs there too. */
export async function renderBeside(child: Renderable, parent?: object): Promise<void> {
  if (parent && "renderChild" in parent && typeof parent.renderChild === "function")
    await parent.renderChild(child);
  else await child.render({ force: true });
}

/** For making a scene, and its tokens. The id is the one that Foundry gives a scene's first level. */
export function oneLevel(): { scene: object; token: object } {
  const _id = "defaultLevel0000";
  const levels = [{ _id, name: "0", elevation: { bottom: 0, top: 20 } }];
  return hasLevels() ? { scene: { levels }, token: { level: _id } } : { scene: {}, token: {} };
}

const ADD = 2;

/** The part of an Active Effect's data that adds to one value. */
export const addingEffect = (key: string, value: string): object =>
  game.release.generation < 14
    ? { changes: [{ key, mode: ADD, value }] }
    : { system: { changes: [{ key, type: "add", value }] } };

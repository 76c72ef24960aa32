import { Refusal } from "../checks/words.js";

// Foundry's values for a wall's `door` and `ds`, and for a token's `disposition`.
export const ORDINARY_DOOR = 1;
export const SECRET_DOOR = 2;
export const SHUT = 0;
export const OPEN = 1;
export const FRIENDLY = 1;

/** The types allow for a document that has not been saved, which we never meet. */
export const idOf = (document: { id: string | null }): string => document.id ?? "";

export function sceneById(id: string): Scene {
  const scene = game.scenes.get(id);
  if (!scene) throw new Refusal("KEENEARS.Refusal.sceneGone");
  return scene;
}

/** The scene on screen or, for a user with no canvas, the active one. */
export const sceneInView = (): Scene | undefined => canvas.scene ?? game.scenes.active;

export function requireScene(scene: Scene | null | undefined = sceneInView()): Scene {
  if (!scene) throw new Refusal("KEENEARS.Refusal.noScene");
  return scene;
}

export const selectedTokens = (): TokenDocument[] =>
  canvas.tokens?.controlled.map(({ document }) => document) ?? [];

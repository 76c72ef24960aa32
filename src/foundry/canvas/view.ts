import { UserError } from "../../checks/user-error.js";

/** The scene on screen or, for a user with no canvas, the active one. */
export const sceneInView = (): Scene | undefined => canvas.scene ?? game.scenes.active;

export function requireScene(scene: Scene | null | undefined = sceneInView()): Scene {
  if (!scene) throw new UserError("KEENEARS.UserError.noScene");
  return scene;
}

export const selectedTokens = (): TokenDocument[] =>
  canvas.tokens?.controlled.map(({ document }) => document) ?? [];

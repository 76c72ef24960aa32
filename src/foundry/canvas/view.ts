import type { MapFigure } from "../../checks/scene/figures.js";
import { UserError } from "../../checks/user-error.js";
import { type Box, boxAround } from "../../map/box.js";
import { endsOf } from "../../map/geometry.js";
import { missingFor } from "../requirements.js";

/** The scene on screen or, for a user with no canvas, the active one. */
export const sceneInView = (): Scene | undefined => canvas.scene ?? game.scenes.active;

export function requireScene(scene: Scene | null | undefined = sceneInView()): Scene {
  if (!scene) throw new UserError("KEENEARS.UserError.noScene");
  return scene;
}

/** Where the ground of some figures is on the screen, if their scene is. */
export function boxOnScreen(scene: Scene, figures: MapFigure[]): Box | undefined {
  const points = figures.flatMap((figure) => ("boundary" in figure ? figure.boundary.flatMap(endsOf) : []));
  if (!points.length || !canvas.ready || canvas.scene?.id !== scene.id || missingFor("drawing").length)
    return undefined;
  const { left, top, right, bottom } = boxAround(points);
  return boxAround(
    [
      { x: left, y: top },
      { x: right, y: bottom },
    ].map((corner) => canvas.clientCoordinatesFromCanvas(corner)),
  );
}

export const selectedTokens = (): TokenDocument[] =>
  canvas.tokens?.controlled.map(({ document }) => document) ?? [];

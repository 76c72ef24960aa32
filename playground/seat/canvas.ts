/** Foundry's `canvas`, and its life from one scene to the next. */
import { DEFAULT_LEVEL } from "../world/movement.js";
import type { Point } from "../world/types.js";
import { showScene } from "./board.js";
import { board, keepFrame, onScreen, panTo, restoreFrame } from "./camera.js";
import { callAll } from "./hooks.js";
import { tokenHud } from "./hud.js";
import { interfaceGroup, tearDownInterface } from "./interface-group.js";
import { isV14 } from "./link.js";
import { notifications } from "./notifications.js";
import { view, wallsLayer, type Scene } from "./scenes.js";
import { strict } from "./strict.js";

/** Shorter than any in Foundry, since tests wait for it. */
const LOADING_MS = 30;

let isReady = false;
let isLoading = false;
let levelId = DEFAULT_LEVEL;

export const canvas = strict("canvas", {
  get ready() {
    return isReady;
  },
  // Types: Canvas#loading, Canvas#initialized and Canvas#hud.
  get loading() {
    return isLoading;
  },
  initialized: true,
  hud: strict("canvas.hud", { token: tokenHud }),
  get scene() {
    return view.scene;
  },
  get tokens() {
    const controlled = [...view.selected].map((token) => token.object);
    return view.scene ? strict("canvas.tokens", { controlled }) : undefined;
  },
  // Types: Canvas#interface, which may be undefined.
  get interface() {
    return view.scene ? interfaceGroup() : undefined;
  },
  walls: wallsLayer,
  // Types: Canvas#app, and PIXI 7's Application#view.
  app: strict("canvas.app", { view: board }),
  // Types: Canvas#clientCoordinatesFromCanvas.
  clientCoordinatesFromCanvas: onScreen,
  animatePan: async (point: Point) => panTo(point),
});

// Types, v14 branch: Canvas#level. That it is null without a scene is assumed.
if (isV14) {
  const get = (): { id: string } | null => view.scene && strict("canvas.level", { id: levelId });
  Object.defineProperty(canvas, "level", { get, configurable: true });
}

/**
 * Shows a scene, or with null no canvas at all. Both hooks get the canvas (types: Hooks). Assumed: during
 * `canvasTearDown` the canvas has its old scene and is not ready, and a change of level draws it anew.
 */
export function viewScene(scene: Scene | null, level = DEFAULT_LEVEL): void {
  if (isReady) {
    isReady = false;
    keepFrame();
    callAll("canvasTearDown", canvas);
    tearDownInterface();
  }
  levelId = level;
  showScene(scene);
  isReady = scene !== null;
  if (isReady) callAll("canvasReady", canvas);
}

/**
 * Types: Scene#view, which only warns while the canvas is loading, and Canvas#initializeCanvasPosition, by which a scene
 * that was shown before has its pan and zoom again. v14's option `level` is as modules use it.
 */
export async function loadScene(scene: Scene, { level }: { level?: string } = {}): Promise<void> {
  if (isLoading) return void notifications.warn("The scene cannot be changed while one is loading.");
  isLoading = true;
  await new Promise((resolve) => setTimeout(resolve, LOADING_MS));
  isLoading = false;
  viewScene(scene, isV14 ? level : undefined);
  restoreFrame();
}

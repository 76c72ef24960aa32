/** Foundry's `canvas`, and its life from one scene to the next. */
import { DEFAULT_LEVEL } from "../world/movement.js";
import type { Point } from "../world/types.js";
import { showScene } from "./board.js";
import { board, onScreen, panTo } from "./camera.js";
import { callAll } from "./hooks.js";
import { interfaceGroup, tearDownInterface } from "./interface-group.js";
import { isV14 } from "./link.js";
import { view, wallsLayer, type Scene } from "./scenes.js";
import { strict } from "./strict.js";

let isReady = false;
let levelId = DEFAULT_LEVEL;

export const canvas = strict("canvas", {
  get ready() {
    return isReady;
  },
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
    callAll("canvasTearDown", canvas);
    tearDownInterface();
  }
  levelId = level;
  showScene(scene);
  isReady = scene !== null;
  if (isReady) callAll("canvasReady", canvas);
}

import { find } from "../dom.js";
import { extent } from "../world/geometry.js";
import type { Box, Point, SceneData } from "../world/types.js";
import { placeHud } from "./hud.js";
import { view } from "./scenes.js";

export const board = find<SVGSVGElement>(document, "#board");
let frame: Box = { x: 0, y: 0, width: 1, height: 1 };

/** Screen pixels to one of the scene's. */
export const zoomLevel = (): number => board.getScreenCTM()?.a ?? 1;

export function onScreen(point: Point): Point {
  const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(board.getScreenCTM() ?? undefined);
  return { x, y };
}

export const centre = (): Point => ({ x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 });

function show(box: Box): void {
  frame = box;
  board.setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
  // Door icons grow a little on a distant map, to stay easy to hit.
  const square = (view.scene?.grid.size ?? 100) * zoomLevel();
  board.style.setProperty("--door-scale", Math.min(1.7, Math.max(1, 24 / square)).toFixed(1));
  placeHud();
}

export function fit(scene: SceneData): void {
  const { x, y, width, height } = extent(scene);
  const margin = Math.max(width, height) / 14;
  show({ x: x - margin, y: y - margin, width: width + 1.5 * margin, height: height + 2 * margin });
}

/** A large map opens on one spot, with so many pixels of it in view. */
export function closeIn({ x, y }: Point, pixels: number): void {
  if (frame.width > 2 * pixels) show({ x: x - pixels / 2, y: y - pixels / 2, width: pixels, height: pixels });
}

export function panTo({ x, y }: Point): void {
  show({ ...frame, x: x - frame.width / 2, y: y - frame.height / 2 });
}

export function zoomAt({ clientX, clientY }: MouseEvent, factor: number): void {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse());
  const size = { width: frame.width * factor, height: frame.height * factor };
  show({ x: x - (x - frame.x) * factor, y: y - (y - frame.y) * factor, ...size });
}

/** By scene, how it was last in view. */
const frames = new WeakMap<object, Box>();

export function keepFrame(): void {
  if (view.scene) frames.set(view.scene, frame);
}

export function restoreFrame(): void {
  const kept = view.scene && frames.get(view.scene);
  if (kept) show(kept);
}

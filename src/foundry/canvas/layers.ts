import type { MapFigure } from "../../checks/scene/figures.js";
import { missingFor } from "../requirements.js";
import { paint } from "./paint.js";

// What is drawn here shows on this client alone, and above the fog.

/** Gives what there is to draw on a scene. */
type Source = (scene: Scene) => MapFigure[];

const layers = new Map<string, { source: Source; graphics?: PIXI.Graphics; drawn?: MapFigure[] }>();

/** Draws a layer again, if its figures have changed. */
export function refreshLayer(name: string): void {
  const layer = layers.get(name);
  if (!layer || !canvas.ready || !canvas.scene || missingFor("drawing").length) return;
  const figures = layer.source(canvas.scene);
  const { drawn = [] } = layer;
  layer.drawn = figures;
  if (figures === drawn || JSON.stringify(figures) === JSON.stringify(drawn)) return;
  layer.graphics ??= canvas.interface?.addChild(
    Object.assign(new PIXI.Graphics(), { eventMode: "none" as const }),
  );
  if (layer.graphics) paint(layer.graphics, figures, canvas.scene.grid.size);
}

export function showLayer(name: string, source: Source): void {
  layers.set(name, { ...layers.get(name), source });
  refreshLayer(name);
}

export const showOn = (scene: Scene | null, name: string, figures: MapFigure[]): void =>
  showLayer(name, ({ id }) => (id === scene?.id ? figures : []));

export function hideLayer(name: string): void {
  layers.get(name)?.graphics?.destroy();
  layers.delete(name);
}

export const refreshLayers = (): void => [...layers.keys()].forEach(refreshLayer);

export function dropGraphics(): void {
  for (const [name, { source, graphics }] of layers) {
    if (graphics && !graphics.destroyed) graphics.destroy();
    layers.set(name, { source });
  }
}

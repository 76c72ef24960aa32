import { present } from "../../checks/lists.js";
import type { MapFigure } from "../../checks/scene/figures.js";
import { missingFor } from "../requirements.js";
import { painted } from "./paint.js";

// What is drawn here shows on this client alone, and above the fog.

/** Gives what there is to draw on a scene. */
type Source = (scene: Scene) => MapFigure[];

interface Layer {
  source: Source;
  /** Each piece of ground, and all the marks together, by what they show. */
  pieces?: Map<string, PIXI.Graphics>;
  drawn?: MapFigure[];
}

const layers = new Map<string, Layer>();

function erase(pieces: Iterable<PIXI.Graphics> = []): void {
  for (const graphics of pieces) if (!graphics.destroyed) graphics.destroy();
}

/** Draws again those pieces of a layer that have changed. */
export function refreshLayer(name: string): void {
  const [layer, { scene }] = [layers.get(name), canvas];
  if (!layer || !canvas.ready || !scene || missingFor("drawing").length) return;
  const figures = layer.source(scene);
  if (figures === layer.drawn) return;
  const old = layer.pieces ?? new Map<string, PIXI.Graphics>();
  const marks = figures.filter((figure) => "x" in figure);
  const pieces = [
    ...figures.filter((figure) => !("x" in figure)).map((ground) => [ground]),
    ...present(marks.length && marks),
  ];
  layer.drawn = figures;
  layer.pieces = new Map(
    pieces.map((piece) => {
      const key = JSON.stringify(piece);
      const graphics = old.get(key) ?? painted(piece, scene.grid.size);
      // Adding the marks again keeps them on top.
      if (!old.delete(key) || piece === marks) canvas.interface?.addChild(graphics);
      return [key, graphics];
    }),
  );
  erase(old.values());
}

export function showLayer(name: string, source: Source): void {
  layers.set(name, { ...layers.get(name), source });
  refreshLayer(name);
}

export const showOn = (scene: Scene | null, name: string, figures: MapFigure[]): void =>
  showLayer(name, ({ id }) => (id === scene?.id ? figures : []));

export function hideLayer(name: string): void {
  erase(layers.get(name)?.pieces?.values());
  layers.delete(name);
}

export const refreshLayers = (): void => [...layers.keys()].forEach(refreshLayer);

export function dropGraphics(): void {
  for (const [name, { source, pieces }] of layers) {
    erase(pieces?.values());
    layers.set(name, { source });
  }
}

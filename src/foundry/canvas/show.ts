import { present } from "../../checks/lists.js";
import { isOnLevel, type Height } from "../../map/floor-plan.js";
import type { Point } from "../../map/geometry.js";
import { localize } from "../language.js";
import { notify } from "../report.js";
import { centreOf, type Placeable } from "../storage/preparation.js";
import { levelInView, levelOf, levelsOf } from "../v14.js";
import { hideLayer, showLayer } from "./layers.js";

/** A point of a scene, and the levels that it is on. None means all. */
export type MapPoint = Point & Partial<Pick<Height, "levels">>;

const POINTER_MS = 8000;

let timer: number | undefined;

export const isInView = (scene: Scene | null, { levels = [] }: MapPoint): boolean =>
  canvas.scene?.id === scene?.id && isOnLevel({ levels }, { level: levelInView() });

/** Foundry's own ping would be seen by every player. */
export async function showPoint(scene: Scene | null, point: MapPoint): Promise<void> {
  if (canvas.scene?.id !== scene?.id) return notify("info", localize("KEENEARS.Preparation.notInView"));
  if (!isInView(scene, point)) return notify("info", localize("KEENEARS.Preparation.otherLevel"));
  const { x, y } = point;
  showLayer("pointer", () => (isInView(scene, point) ? [{ style: "pointer", x, y }] : []));
  clearTimeout(timer);
  timer = window.setTimeout(() => hideLayer("pointer"), POINTER_MS);
  await canvas.animatePan({ x, y });
}

/** Reads the `data-` attributes of a button that shows a position. */
export const pointOfButton = ({ x, y, level }: DOMStringMap): MapPoint => ({
  x: Number(x),
  y: Number(y),
  levels: level ? [level] : [],
});

export function showOnMap(document: Placeable): Promise<void> {
  const levels = document.documentName === "Token" ? present(levelOf(document._source)) : levelsOf(document);
  return showPoint(document.parent, { ...centreOf(document), levels });
}

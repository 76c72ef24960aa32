import type { Point } from "../../map/geometry.js";
import { localize } from "../language.js";
import { notify } from "../report.js";
import { centreOf, type Placeable } from "../storage/preparation.js";
import { hideLayer, showOn } from "./layers.js";

const POINTER_MS = 8000;

let timer: number | undefined;

/** Foundry's own ping would be seen by every player. */
export async function showPoint(scene: Scene | null, { x, y }: Point): Promise<void> {
  if (canvas.scene?.id !== scene?.id) return notify("info", localize("KEENEARS.Preparation.notInView"));
  showOn(scene, "pointer", [{ style: "pointer", x, y }]);
  clearTimeout(timer);
  timer = window.setTimeout(() => hideLayer("pointer"), POINTER_MS);
  await canvas.animatePan({ x, y });
}

export const showOnMap = (document: Placeable): Promise<void> =>
  showPoint(document.parent, centreOf(document));

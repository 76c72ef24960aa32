import type { Point } from "../../map/geometry.js";
import { localize } from "../language.js";
import { notify } from "../report.js";
import { centreOf, type Placeable } from "../storage/preparation.js";

export async function showPoint(scene: Scene | null, { x, y }: Point): Promise<void> {
  if (canvas.scene?.id !== scene?.id) return notify("info", localize("KEENEARS.Preparation.notInView"));
  await canvas.animatePan({ x, y });
}

export const showOnMap = (document: Placeable): Promise<void> =>
  showPoint(document.parent, centreOf(document));

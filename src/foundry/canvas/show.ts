import { localize } from "../language.js";
import { notify } from "../report.js";
import { centreOf, type Placeable } from "../storage/preparation.js";

export async function showOnMap(document: Placeable): Promise<void> {
  if (canvas.scene?.id !== document.parent?.id)
    return notify("info", localize("KEENEARS.Preparation.notInView"));
  const { x, y } = centreOf(document);
  await canvas.animatePan({ x, y });
}

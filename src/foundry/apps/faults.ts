import { UserError } from "../../checks/user-error.js";
import { showOnMap } from "../canvas/show.js";
import { localize } from "../language.js";
import { notify } from "../report.js";
import { resetOverrides } from "../storage/overrides.js";
import { nameOf, resetPreparation, type Placeable } from "../storage/preparation.js";
import type { Actions } from "./dom.js";
import { openEditor } from "./editor/index.js";

function damagedThing(uuid = ""): Actor | Placeable {
  const document = fromUuidSync(uuid) as Actor | Placeable | null;
  if (!document) throw new UserError("KEENEARS.Fault.gone");
  return document;
}

/** The buttons beside a warning of damaged data. */
export const faultActions: Actions = {
  showFault({ uuid }) {
    const document = damagedThing(uuid);
    return document.documentName === "Actor" ? openEditor(document) : showOnMap(document);
  },
  async resetFault({ uuid }) {
    const document = damagedThing(uuid);
    const name = document.documentName === "Actor" ? document.name : nameOf(document);
    await (document.documentName === "Actor" ? resetOverrides(document) : resetPreparation(document));
    notify("info", localize("KEENEARS.Fault.mended", { name }));
  },
};

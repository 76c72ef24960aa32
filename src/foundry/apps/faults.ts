import { UserError } from "../../checks/user-error.js";
import { showOnMap } from "../canvas/show.js";
import { localize } from "../language.js";
import { notify } from "../report.js";
import { resetOverrides } from "../storage/overrides.js";
import { nameOf, type Placeable, resetPreparation } from "../storage/preparation.js";
import { resetSecrets } from "../storage/secrets.js";
import type { Actions } from "./dom.js";
import { openEditor } from "./editor/index.js";

function damagedThing(uuid = ""): Actor | Scene | Placeable {
  const document = fromUuidSync(uuid) as Actor | Scene | Placeable | null;
  if (!document) throw new UserError("KEENEARS.Fault.gone");
  return document;
}

/** The buttons beside a warning of damaged data. */
export const faultActions: Actions = {
  showFault({ uuid }) {
    const document = damagedThing(uuid);
    if (document.documentName === "Scene") return undefined;
    return document.documentName === "Actor" ? openEditor(document) : showOnMap(document);
  },
  async resetFault({ uuid }) {
    const document = damagedThing(uuid);
    if (document.documentName === "Scene") await resetSecrets(document);
    else await (document.documentName === "Actor" ? resetOverrides(document) : resetPreparation(document));
    const name =
      document.documentName === "Actor" || document.documentName === "Scene"
        ? document.name
        : nameOf(document);
    notify("info", localize("KEENEARS.Fault.mended", { name }));
  },
};

import type { ButtonContext } from "../controls.js";
import type { Localize } from "../language.js";
import { present } from "../lists.js";
import type { NamedFault } from "../storage/card.js";
import type { Fault } from "../storage/format.js";

/** What the `fault` partial draws. */
export interface FaultContext {
  text: string;
  buttons: ButtonContext[];
}

export function faultText(name: string, { reason, fields }: Fault, localize: Localize): string {
  if (reason === "newer") return localize("KEENEARS.Fault.newer", { name });
  if (!fields.length) return localize("KEENEARS.Fault.damaged", { name });
  return localize("KEENEARS.Fault.fields", { name, fields: fields.join(", ") });
}

/** What a newer version stored is never reset. */
export function faultContext({ name, uuid, ...fault }: NamedFault, localize: Localize): FaultContext {
  const buttons = present<ButtonContext>(
    // A scene is no place on the map.
    uuid &&
      !/^Scene\.\w+$/.test(uuid) && {
        action: "showFault",
        icon: "location-crosshairs",
        label: localize("KEENEARS.Fault.show", { name }),
        tooltip: localize("KEENEARS.Fault.show", { name }),
        data: { uuid },
      },
    uuid &&
      fault.reason === "damaged" && {
        action: "resetFault",
        icon: "eraser",
        label: localize("KEENEARS.Fault.reset", { name }),
        tooltip: localize("KEENEARS.Fault.reset", { name }),
        data: { uuid },
      },
  );
  return { text: faultText(name, fault, localize), buttons };
}

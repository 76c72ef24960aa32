import { successesOf } from "../../card/outcomes.js";
import type { Localize } from "../../language.js";
import type { RolledCheck, Row } from "../../storage/card.js";

export function searchLines(_check: RolledCheck, row: Row, localize: Localize): string[] {
  const { name, blockedReason } = row;
  if (blockedReason) return [localize("KEENEARS.Tell.blocked", { name, reason: localize(blockedReason) })];
  const found = successesOf(row).map(({ target = "secretDoor", direction = "n" }) =>
    localize("KEENEARS.Tell.found", {
      name,
      thing: localize(`KEENEARS.Tell.thing.${target}`),
      direction: localize(`KEENEARS.Compass.${direction}`),
    }),
  );
  return found.length ? found : [localize("KEENEARS.Tell.foundNothing", { name })];
}

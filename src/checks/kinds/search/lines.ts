import { successesOf } from "../../card/outcomes.js";
import { blockedLine } from "../../card/verdict.js";
import type { RolledCheck, Row } from "../../storage/card.js";
import type { PlayerLine } from "../kind.js";

export function searchLines(_check: RolledCheck, row: Row): PlayerLine[] {
  if (row.blockedReason) return [blockedLine(row.blockedReason)];
  const found = successesOf(row).map(({ target = "secretDoor", direction = "n" }) => ({
    key: "KEENEARS.Tell.found",
    data: {
      thing: { key: `KEENEARS.Tell.thing.${target}` },
      direction: { key: `KEENEARS.Compass.${direction}` },
    },
  }));
  return found.length ? found : [{ key: "KEENEARS.Tell.foundNothing", nothing: true }];
}

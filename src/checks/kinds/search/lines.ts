import type { Localize } from "../../language.js";
import { present } from "../../lists.js";
import type { PlayerLine } from "../../parts/card.js";
import { foundLine } from "../../secrets/lines.js";
import type { RolledCheck, RollOutcome, Row } from "../../storage/card.js";
import { successesOf } from "../../storage/outcomes.js";
import type { Mention } from "../../storage/secrets.js";
import { barredLine } from "../verdict.js";
import type { Searcher } from "./detail.js";

export const foundBy = ({ secrets }: RolledCheck, row: Row): [Mention, RollOutcome][] =>
  successesOf(row).flatMap((outcome) =>
    secrets
      .filter(({ id }) => id === outcome.secret)
      .map((found): [Mention, RollOutcome] => [found, outcome]),
  );

export function searchLines(check: RolledCheck, row: Row<Searcher>, localize: Localize): PlayerLine[] {
  if (row.barredReason) return [barredLine(row.barredReason)];
  const found = foundBy(check, row).map(([secret, { direction = "n" }]) => ({
    ...foundLine(secret, direction, localize),
    secret: { id: secret.id, direction },
  }));
  const key = row.detail?.knew ? "KEENEARS.Tell.foundNothingNew" : "KEENEARS.Tell.foundNothing";
  const unfinished = present(row.detail?.goesOn && { key: "KEENEARS.Tell.unfinished", aside: true });
  return [...(found.length ? found : [{ key, nothing: true }]), ...unfinished];
}

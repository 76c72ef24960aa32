import * as v from "valibot";
import type { Localize } from "../../language.js";
import type { PlayerLine } from "../../parts/card.js";
import { foundLine } from "../../secrets/lines.js";
import type { RolledCheck, RollOutcome, Row } from "../../storage/card.js";
import { flag } from "../../storage/format.js";
import { successesOf } from "../../storage/outcomes.js";
import type { Mention } from "../../storage/secrets.js";
import { barredLine } from "../verdict.js";

export const searcherSchema = v.object({
  /** Their player already knew of something there. */
  knew: flag,
});

export type Searcher = v.InferOutput<typeof searcherSchema>;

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
  return found.length ? found : [{ key, nothing: true }];
}

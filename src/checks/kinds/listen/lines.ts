import { perceived, successesOf } from "../../card/outcomes.js";
import type { Localize } from "../../language.js";
import type { RolledCheck, Row } from "../../storage/card.js";
import { present } from "../../text.js";
import { asPhrase } from "./hints.js";

export function listenLines(check: RolledCheck, row: Row, localize: Localize): string[] {
  const { name, answer, firstTimeRoll, blockedReason } = row;
  if (blockedReason) return [localize("KEENEARS.Tell.blocked", { name, reason: localize(blockedReason) })];
  const hint = check.posts[row.post ?? 0]?.hint ?? "";
  const sound = perceived(row) ? asPhrase(answer?.trim() || hint, localize) : "";
  const sneak = successesOf(row).some((outcome) => outcome.sneak !== undefined);
  return present(
    sound && localize("KEENEARS.Tell.heard", { name, sound }),
    sneak && localize("KEENEARS.Tell.sneak", { name }),
    !sound && !sneak && localize("KEENEARS.Tell.heardNothing", { name }),
    firstTimeRoll?.value &&
      localize(`KEENEARS.FirstTimeRoll.${firstTimeRoll.path}.told`, { name, value: firstTimeRoll.value }),
  );
}

import { perceived, successesOf } from "../../card/outcomes.js";
import { blockedLine } from "../../card/verdict.js";
import type { Localize } from "../../language.js";
import { present } from "../../lists.js";
import { asSentence, isFragment, saysNothing, withoutStop } from "../../sentences.js";
import type { RolledCheck, Row } from "../../storage/card.js";
import type { PlayerLine } from "../kind.js";

function heardLine(text: string, localize: Localize): PlayerLine {
  return isFragment(text, localize)
    ? { key: "KEENEARS.Tell.heard", data: { sound: withoutStop(text) } }
    : { key: "KEENEARS.Tell.heardThis", data: { sentence: asSentence(text) } };
}

/** What a listener would be told that they hear; empty for nothing. */
export function soundFor({ posts }: RolledCheck, row: Row, localize: Localize): string {
  const text = row.answer?.trim() || (posts[row.post ?? 0]?.hint.trim() ?? "");
  return perceived(row) && !saysNothing(text, localize) ? text : "";
}

export const hearsSneak = (row: Row): boolean => successesOf(row).some(({ sneak }) => sneak !== undefined);

export function listenLines(check: RolledCheck, row: Row, localize: Localize): PlayerLine[] {
  const { firstTimeRoll, blockedReason } = row;
  if (blockedReason) return [blockedLine(blockedReason)];
  const sound = soundFor(check, row, localize);
  return present<PlayerLine>(
    sound && heardLine(sound, localize),
    hearsSneak(row) && { key: "KEENEARS.Tell.sneak" },
    !sound && !hearsSneak(row) && { key: "KEENEARS.Tell.heardNothing", nothing: true },
    firstTimeRoll?.value && {
      key: `KEENEARS.FirstTimeRoll.${firstTimeRoll.path}.told`,
      data: { value: String(firstTimeRoll.value) },
      aside: true,
    },
  );
}

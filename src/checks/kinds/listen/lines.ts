import { perceived, successesOf } from "../../card/outcomes.js";
import { blockedLine } from "../../card/verdict.js";
import type { Localize } from "../../language.js";
import { present } from "../../lists.js";
import { asSentence, isFragment, saysNothing, withoutStop } from "../../sentences.js";
import type { RolledCheck, Row } from "../../storage/card.js";
import type { Phrase } from "../../storage/phrase.js";
import type { PlayerLine } from "../kind.js";

function heardLine(sound: Phrase, localize: Localize): PlayerLine {
  if (typeof sound !== "string") return { key: "KEENEARS.Tell.heardThis", data: { sentence: sound } };
  return isFragment(sound, localize)
    ? { key: "KEENEARS.Tell.heard", data: { sound: withoutStop(sound) } }
    : { key: "KEENEARS.Tell.heardThis", data: { sentence: asSentence(sound) } };
}

/** What a listener would be told that they hear; empty for nothing. */
export function soundFor({ posts }: RolledCheck, row: Row, localize: Localize): Phrase {
  const sound = row.answer || (posts[row.post ?? 0]?.hint ?? "");
  return perceived(row) && !(typeof sound === "string" && saysNothing(sound, localize)) ? sound : "";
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

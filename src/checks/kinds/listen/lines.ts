import type { Localize, Phrase } from "../../language.js";
import { present } from "../../lists.js";
import type { PlayerLine } from "../../parts/card.js";
import { asSentence, isFragment, saysNothing, withoutStop } from "../../sentences.js";
import type { Row } from "../../storage/card.js";
import { perceived, successesOf } from "../../storage/outcomes.js";
import { barredLine } from "../verdict.js";
import type { ListenCheck, Listener } from "./detail.js";

function heardLine(sound: Phrase, localize: Localize): PlayerLine {
  if (typeof sound !== "string") return { key: "KEENEARS.Tell.heardThis", data: { sentence: sound } };
  return isFragment(sound, localize)
    ? { key: "KEENEARS.Tell.heard", data: { sound: withoutStop(sound) } }
    : { key: "KEENEARS.Tell.heardThis", data: { sentence: asSentence(sound) } };
}

/** What a listener would be told that they hear; empty for nothing. */
export function soundFor({ detail }: ListenCheck, row: Row<Listener>, localize: Localize): Phrase {
  const sound = row.detail?.answer || (detail.hearings[row.detail?.hearing ?? 0]?.hint ?? "");
  return perceived(row) && !(typeof sound === "string" && saysNothing(sound, localize)) ? sound : "";
}

export const hearsSneak = (row: Row): boolean => successesOf(row).some(({ sneak }) => sneak !== undefined);

export function listenLines(check: ListenCheck, row: Row<Listener>, localize: Localize): PlayerLine[] {
  const { firstTimeRoll, barredReason } = row;
  if (barredReason) return [barredLine(barredReason)];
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

import type { Localize } from "../../language.js";
import type { Description, Drawing, PlayerLine } from "../../parts/card.js";
import { asSentence, isFragment, withoutStop } from "../../sentences.js";
import type { RolledCheck, Row } from "../../storage/card.js";
import { perceived, rolledIn } from "../../storage/outcomes.js";
import { about } from "../verdict.js";

export function describeNotice({ check, language }: Drawing): Description {
  const { localize } = language;
  const rows = rolledIn(check);
  const noticing = rows.filter(perceived);
  const box = {
    name: "hint",
    label: localize("KEENEARS.Card.toNotice"),
    value: check.spec.text ?? "",
    placeholder: localize("KEENEARS.Card.something"),
  };
  const good = noticing.length > 0;
  return {
    face: {
      verdict: good
        ? about(noticing, "KEENEARS.Verdict.notices", language)
        : localize("KEENEARS.Verdict.nobodyNotices"),
      good,
      texts: good ? [box] : [],
      notes: [],
      failed: rows.filter((row) => !perceived(row)),
    },
    groups: [{ rows, texts: good ? [] : [{ ...box, captioned: true }] }],
  };
}

/** Someone who notices nothing must not learn that there was a check. */
export function noticeLines({ spec }: RolledCheck, row: Row, localize: Localize): PlayerLine[] {
  const text = spec.text?.trim() ?? "";
  if (!perceived(row)) return [];
  if (!text) return [{ key: "KEENEARS.Tell.noticedSomething" }];
  return isFragment(text, localize)
    ? [{ key: "KEENEARS.Tell.noticed", data: { text: withoutStop(text) } }]
    : [{ key: "KEENEARS.Tell.noticedThis", data: { sentence: asSentence(text) } }];
}

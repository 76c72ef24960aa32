import { fields } from "../../../rules/fields.js";
import { perceived, succeeded } from "../../card/outcomes.js";
import type { CheckKind } from "../kind.js";
import { asPhrase } from "../listen/hints.js";
import { rollNotice } from "./roll.js";

export const notice: CheckKind = {
  task: "notice",
  verb: "notice",
  icon: "eye",
  inputs: [fields.sense],
  textLabel: "KEENEARS.Card.toNotice",
  options: ["text"],

  startsAfresh: true,
  seconds: () => 0,

  roll: rollNotice,

  outcomeLabel: (outcome) => `KEENEARS.Outcome.notice.${succeeded(outcome) ? "success" : "failure"}`,
  describe({ check: { spec, rows }, language: { localize } }) {
    const label = localize("KEENEARS.Card.toNotice");
    const box = {
      name: "hint",
      label,
      value: spec.text ?? "",
      placeholder: localize("KEENEARS.Card.something"),
    };
    return { groups: [{ rows: rows.filter(({ blockedReason }) => !blockedReason), texts: [box] }] };
  },
  playerLines({ spec }, row, localize) {
    // Someone who notices nothing must not learn that there was a check.
    if (!perceived(row)) return [];
    const text = asPhrase(spec.text ?? "", localize);
    return [
      localize(text ? "KEENEARS.Tell.noticed" : "KEENEARS.Tell.noticedSomething", { name: row.name, text }),
    ];
  },
  withEdits: (check, edits) => ({
    ...check,
    spec: { ...check.spec, text: edits.get("hint") ?? check.spec.text },
  }),
  carriedText: ({ spec }) => spec.text,
};

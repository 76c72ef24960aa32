import { fields } from "../../../rules/fields.js";
import { succeeded } from "../../card/outcomes.js";
import type { CheckKind } from "../kind.js";
import { describeNotice, noticeLines } from "./describe.js";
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
  describe: describeNotice,
  playerLines: noticeLines,
  withEdits: (check, edits) => ({
    ...check,
    spec: { ...check.spec, text: edits.get("hint") ?? check.spec.text },
  }),
  carried: ({ spec }) => ({ text: spec.text }),
};

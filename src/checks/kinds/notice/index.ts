import { fields } from "../../../rules/fields.js";
import type { CheckKind } from "../../parts/kind.js";
import { succeeded } from "../../storage/outcomes.js";
import { here } from "../places/here.js";
import { usualCard, usualDialog, usualHistory } from "../usual.js";
import { revised, withOtherWords } from "../writes.js";
import { describeNotice, noticeLines } from "./describe.js";
import { rollNotice } from "./roll.js";

export const notice: CheckKind = {
  rank: 4,
  task: "notice",
  roll: rollNotice,
  seconds: () => 0,

  place: {
    ...here,
    placeOf: (setup, character, entries) =>
      setup.spec.region ? { type: "region", id: setup.spec.region } : here.placeOf(setup, character, entries),
  },
  // Each is about a new event, so earlier ones at the place neither show nor make it a retry.
  history: {
    ...usualHistory,
    retries: ({ repeats = 0 }) => repeats,
    barredReason: ({ spec }, { entry }) => (spec.region && entry ? "KEENEARS.Barred.passed" : undefined),
  },
  // Tokens that are dragged together cross a boundary one after another.
  gathering: { milliseconds: 1500, placeOf: ({ region }) => region, isOpen: () => true, isUrgent: false },
  actions: [],
  card: {
    ...usualCard,
    describe: describeNotice,
    outcomeLabel: (outcome) => `KEENEARS.Outcome.notice.${succeeded(outcome) ? "success" : "failure"}`,
    rowFacts: () => [],
    withEdits: ({ card, check }, edits) =>
      revised(
        { card, check },
        { spec: { ...check.spec, text: edits.get("hint") }, rows: check.rows.map(withOtherWords) },
      ),
  },
  dialog: {
    ...usualDialog,
    verb: "notice",
    icon: "eye",
    options: ["text"],
    inputs: [fields.sense],
    inView: [...usualDialog.inView, fields.sense.path],
    switches: [],
    textLabel: "KEENEARS.Card.toNotice",
    facts: () => [],
    carried: ({ spec }) => ({ text: spec.text }),
  },
  players: { lines: noticeLines },
};

import * as v from "valibot";
import { rollSpecOf } from "../../rules/engine.js";
import { fields } from "../../rules/fields.js";
import { earlierTries } from "../attempt.js";
import { present } from "../lists.js";
import type { CardPart } from "../parts/card.js";
import type { DialogPart, HistoryPart } from "../parts/kind.js";
import { outcomeOf } from "../storage/outcomes.js";
import { oddsOf } from "./game-words.js";

// The parts as most kinds have them. A kind spreads one of these, and says what differs.

export const usualHistory: HistoryPart = {
  counts: () => true,
  retries: (_spec, entry) => entry?.tries ?? 0,
  barredReason: () => undefined,
  outcomeOf,
};

export const usualDialog: Omit<DialogPart, "verb"> = {
  options: [],
  inputs: [],
  inView: [fields.modifier.path, fields.difficulty.path],
  switches: ["instant"],
  odds: ({ rules }, { input }, language) => oddsOf(rollSpecOf(rules, input), language),
  facts: (_setup, attempt, localize) =>
    present(earlierTries(attempt) && localize("KEENEARS.Check.tries", { tries: earlierTries(attempt) })),
  suits: () => true,
  buttons: [],
};

/** It keeps nothing of its own. */
export const usualCard: Omit<CardPart, "describe" | "outcomeLabel"> = {
  detail: v.object({}),
  rowDetail: v.object({}),
  rowFacts: ({ record, attempt }, { localize }) =>
    record ? [localize("KEENEARS.Card.attempt", { tries: attempt ?? record.tries })] : [],
};

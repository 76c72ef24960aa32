import { chanceOf, rollSpecOf } from "../../../rules/engine.js";
import { earlierTries } from "../../attempt.js";
import { unique } from "../../lists.js";
import type { CardPart } from "../../parts/card.js";
import type { CheckKind, DialogPart } from "../../parts/kind.js";
import type { RollOutcome } from "../../storage/card.js";
import { isBlankWall, succeeded } from "../../storage/outcomes.js";
import { onGround } from "../places/on-ground.js";
import { tellFinder } from "../secret-actions.js";
import { usualCard, usualDialog, usualHistory } from "../usual.js";
import { describeSearch } from "./describe.js";
import { type Searcher, searcherSchema, searchLines } from "./lines.js";
import { rollSearch, searchTargetsOf } from "./roll.js";
import { assignShares } from "./shares.js";
import { hiddenDoors, hiddenTraps, type Sought } from "./sought.js";

const outcomeLabel = (outcome: RollOutcome): string =>
  `KEENEARS.Outcome.${isBlankWall(outcome) ? "blank" : "search"}.${succeeded(outcome) ? "success" : "failure"}`;

export const searchCard: CardPart<unknown, Searcher> = {
  ...usualCard,
  rowDetail: searcherSchema,
  describe: describeSearch,
  outcomeLabel,
};

const searchedBefore = ["KEENEARS.Barred.searched", "KEENEARS.Barred.noGround"];

const dialogFor = (sought: Sought): DialogPart => ({
  ...usualDialog,
  verb: "search",
  icon: "magnifying-glass",
  options: ["for", "note"],
  odds(setup, attempt, { localize, percent }) {
    const odds = searchTargetsOf(sought, setup, attempt).map(
      ({ input, outcome: { target = "secretDoor", voided } }) => {
        const thing = localize(`KEENEARS.Short.${target}`);
        if (voided) return localize("KEENEARS.Check.spent", { thing });
        return `${thing} ${percent(chanceOf(rollSpecOf(setup.rules, input)))}`;
      },
    );
    return unique(odds).join(", ");
  },
  facts(setup, attempt, localize) {
    const hasHadChance =
      searchedBefore.includes(attempt.barredReason ?? "") ||
      searchTargetsOf(sought, setup, attempt).some(({ outcome }) => outcome.voided);
    // "No attempts" would contradict the odds of one who has had their chance from elsewhere.
    return hasHadChance && !earlierTries(attempt) ? [] : usualDialog.facts(setup, attempt, localize);
  },
});

const searchFor = (sought: Sought): Omit<CheckKind<unknown, Searcher>, "rank"> => ({
  task: "search",
  roll: (setup, attempts, tools) => rollSearch(sought, setup, attempts, tools),
  seconds: (_setup, attempts) => Math.max(0, ...attempts.map(({ share }) => share?.seconds ?? 0)),

  place: onGround((setup, attempts) => assignShares(sought, setup, attempts)),
  history: usualHistory,
  secrets: { sorts: sought.sorts, success: "found" },
  actions: [tellFinder],
  card: searchCard,
  dialog: dialogFor(sought),
  players: { lines: searchLines, request: {} },
});

export const doors: CheckKind<unknown, Searcher> = { ...searchFor(hiddenDoors), rank: 2 };

export const trapSearch: CheckKind<unknown, Searcher> = {
  ...searchFor(hiddenTraps),
  rank: 3,
  history: {
    ...usualHistory,
    triesUnrecorded: ({ preparation, guess }) => !preparation.trap && guess !== "majorTrap",
  },
};

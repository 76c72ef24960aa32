import { chanceOf, rollSpecOf } from "../../../rules/engine.js";
import { isBlankWall, succeeded } from "../../card/outcomes.js";
import { unique } from "../../lists.js";
import type { RollOutcome } from "../../storage/card.js";
import type { CheckKind } from "../kind.js";
import { describeSearch } from "./describe.js";
import { searchLines } from "./lines.js";
import { rollSearch, searchTargetsOf } from "./roll.js";
import { assignShares } from "./shares.js";
import { hiddenDoors, markedTraps, type Sought } from "./sought.js";

export const searchOutcomeLabel = (outcome: RollOutcome): string =>
  `KEENEARS.Outcome.${isBlankWall(outcome) ? "blank" : "search"}.${succeeded(outcome) ? "success" : "failure"}`;

const searchedBefore = ["KEENEARS.Blocked.searched", "KEENEARS.Blocked.noGround"];

function searchFor(sought: Sought): CheckKind {
  return {
    task: "search",
    verb: "search",
    icon: "magnifying-glass",
    requestable: true,
    keepsSpot: true,
    options: ["for", "note", "area", "sides", "within", "thorough", "object"],

    sought,
    assign: (setup, attempts) => assignShares(sought, setup, attempts),
    seconds: (_setup, attempts) => Math.max(0, ...attempts.map(({ share }) => share?.seconds ?? 0)),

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
    hasHadChance: (setup, attempt) =>
      searchedBefore.includes(attempt.blockedReason ?? "") ||
      searchTargetsOf(sought, setup, attempt).some(({ outcome }) => outcome.voided),
    roll: (setup, attempts, tools) => rollSearch(sought, setup, attempts, tools),

    outcomeLabel: searchOutcomeLabel,
    describe: describeSearch,
    playerLines: searchLines,
  };
}

export const doors = searchFor(hiddenDoors);

export const trapSearch: CheckKind = {
  ...searchFor(markedTraps),
  triesUnrecorded: ({ preparation }) => !preparation.trap,
};

import { chanceOf, rollSpecOf } from "../../../rules/engine.js";
import { isBlankWall, succeeded } from "../../card/outcomes.js";
import { unique } from "../../lists.js";
import type { CheckKind } from "../kind.js";
import { describeSearch } from "./describe.js";
import { searchLines } from "./lines.js";
import { rollSearch, searchTargetsOf } from "./roll.js";
import { hiddenDoors, markedTraps, type Sought } from "./sought.js";

function searchFor(sought: Sought): CheckKind {
  return {
    task: "search",
    verb: "search",
    icon: "magnifying-glass",
    requestable: true,
    keepsSpot: true,
    options: ["for", "note"],

    blockedReason: ({ rules }, { entry }) =>
      rules.oneTry && entry ? "KEENEARS.Blocked.searched" : undefined,
    seconds: ({ snapshot }) => snapshot.turnSeconds,

    odds(setup, attempt, { localize, percent }) {
      const odds = searchTargetsOf(sought, setup, attempt).map(
        ({ input, outcome: { target = "secretDoor", voided } }) => {
          const chance = voided ? 0 : chanceOf(rollSpecOf(setup.rules, input));
          return `${localize(`KEENEARS.Short.${target}`)} ${percent(chance)}`;
        },
      );
      return unique(odds).join(", ");
    },
    roll: (setup, attempts, tools) => rollSearch(sought, setup, attempts, tools),

    outcomeLabel: (outcome) =>
      `KEENEARS.Outcome.${isBlankWall(outcome) ? "blank" : "search"}.${succeeded(outcome) ? "success" : "failure"}`,
    describe: describeSearch,
    playerLines: searchLines,
  };
}

export const doors = searchFor(hiddenDoors);

export const trapSearch: CheckKind = {
  ...searchFor(markedTraps),
  triesUnrecorded: ({ preparation }) => !preparation.trap,
};

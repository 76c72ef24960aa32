import { chanceOf, rollSpecOf } from "../../../rules/engine.js";
import { isBlankWall, succeeded } from "../../card/outcomes.js";
import type { CheckKind } from "../kind.js";
import { describeSearch } from "./describe.js";
import { searchLines } from "./lines.js";
import { aimedAt, rollSearch } from "./roll.js";
import { hiddenDoors, markedTraps, type Sought } from "./sought.js";

function searchFor(sought: Sought): CheckKind {
  return {
    task: "search",
    verb: "search",
    icon: "magnifying-glass",
    requestable: true,
    options: ["for", "note"],

    blockedReason: ({ rules }, { entry }) =>
      rules.oneTry && entry ? "KEENEARS.Blocked.searched" : undefined,
    seconds: ({ snapshot }) => snapshot.turnSeconds,

    odds: ({ rules }, { input }, { localize, percent }) =>
      sought.targets
        .map(
          (target) =>
            `${localize(`KEENEARS.Short.${target}`)} ${percent(chanceOf(rollSpecOf(rules, aimedAt(input, target))))}`,
        )
        .join(", "),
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

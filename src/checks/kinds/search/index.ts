import { rollSpecOf } from "../../../rules/engine.js";
import { unique } from "../../lists.js";
import type { CardPart } from "../../parts/card.js";
import type { CheckKind, DialogPart, Sequel } from "../../parts/kind.js";
import type { RollOutcome } from "../../storage/card.js";
import { isBlankWall, succeeded } from "../../storage/outcomes.js";
import type { Participant } from "../../storage/spec.js";
import { oddsOf } from "../game-words.js";
import { onGround } from "../places/on-ground.js";
import { repeated } from "../repeat.js";
import { tellFinder } from "../secret-actions.js";
import { usualCard, usualDialog, usualHistory } from "../usual.js";
import { assignShares } from "./assign.js";
import { describeSearch } from "./describe.js";
import {
  isSearch,
  type SearchCheck,
  type SearchDetail,
  type Searcher,
  searcherSchema,
  searchSchema,
} from "./detail.js";
import { searchLines } from "./lines.js";
import { rollSearch } from "./roll.js";
import { NO_GROUND } from "./shares.js";
import { hiddenDoors, hiddenTraps, type Sought } from "./sought.js";
import { searchTargetsOf } from "./targets.js";

const outcomeLabel = (outcome: RollOutcome): string =>
  `KEENEARS.Outcome.${isBlankWall(outcome) ? "blank" : "search"}.${succeeded(outcome) ? "success" : "failure"}`;

const searchesOf = ({ detail }: SearchCheck): number[] => detail.rooms.flatMap(({ searches }) => searches);

export const searchCard: CardPart<SearchDetail, Searcher> = {
  ...usualCard,
  detail: searchSchema,
  rowDetail: searcherSchema,
  describe: describeSearch,
  outcomeLabel,
  summaryOfAll(checks) {
    const rooms = checks.flatMap(({ detail }) => detail.rooms);
    const [room] = rooms.flatMap(({ name }) => name ?? []);
    return rooms.length
      ? { ...(room && { room }), turnsLeft: Math.max(...rooms.map(({ turnsLeft }) => turnsLeft)) }
      : {};
  },
  continues: (check, earlier) =>
    isSearch(earlier) && searchesOf(earlier).some((one) => searchesOf(check).includes(one)),
};

/** Those whose room is finished drop out, and so does whoever has left it by the time that the turn is rolled. */
function sequel(checks: [SearchCheck, ...SearchCheck[]]): Sequel | undefined {
  const unfinished = checks.filter(({ detail }) => detail.rooms.some(({ turnsLeft }) => turnsLeft));
  const isStill = ({ character }: Participant): boolean =>
    unfinished.some(({ rows }) =>
      rows.some(
        (row) => row.character === character && (row.detail?.goesOn || row.barredReason === NO_GROUND),
      ),
    );
  if (!unfinished.length) return undefined;
  const spec = repeated(checks[0], { turns: 1, resumes: true });
  const button = { name: "searchOn", icon: "forward-step", label: { key: "KEENEARS.Card.searchOn" } };
  return { spec: { ...spec, participants: spec.participants.filter(isStill) }, button };
}

const dialogFor = (sought: Sought): DialogPart<SearchDetail, Searcher> => ({
  ...usualDialog,
  verb: "search",
  icon: "magnifying-glass",
  options: ["for", "note"],
  sequel,
  odds(setup, attempt, language) {
    const { localize } = language;
    const odds = searchTargetsOf(sought, setup, attempt).map(
      ({ input, outcome: { target = "secretDoor", voided } }) => {
        const thing = localize(`KEENEARS.Short.${target}`);
        if (voided) return localize("KEENEARS.Check.spent", { thing });
        return `${thing} ${oddsOf(rollSpecOf(setup.rules, input), language)}`;
      },
    );
    return unique(odds).join(", ");
  },
  inView: [],
});

const searchFor = (sought: Sought): Omit<CheckKind<SearchDetail, Searcher>, "rank"> => ({
  task: "search",
  roll: (setup, attempts, tools) => rollSearch(sought, setup, attempts, tools),
  seconds: (_setup, attempts) => Math.max(0, ...attempts.map(({ seconds = 0 }) => seconds)),

  place: onGround((setup, attempts) => assignShares(sought, setup, attempts)),
  history: usualHistory,
  secrets: { sorts: sought.sorts, success: "found" },
  actions: [tellFinder],
  card: searchCard,
  dialog: dialogFor(sought),
  players: { lines: searchLines, request: {} },
});

export const doors: CheckKind<SearchDetail, Searcher> = { ...searchFor(hiddenDoors), rank: 2 };

export const trapSearch: CheckKind<SearchDetail, Searcher> = {
  ...searchFor(hiddenTraps),
  rank: 3,
  history: {
    ...usualHistory,
    triesUnrecorded: ({ preparation, guess }) => !preparation.trap && guess !== "majorTrap",
  },
};

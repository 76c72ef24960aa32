import { resultOf, rollSpecOf } from "../../../rules/engine.js";
import { passingRules } from "../../../rules/passing.js";
import type { Attempt, AttemptResult, CheckKind } from "../../parts/kind.js";
import { doorById, seenFrom } from "../../scene/doors.js";
import { mentionOf, secretById } from "../../secrets/secret.js";
import { secretId } from "../../storage/secrets.js";
import { UserError } from "../../user-error.js";
import { here } from "../places/here.js";
import type { SearchDetail, Searcher } from "../search/detail.js";
import { searchCard } from "../search/index.js";
import { searchLines } from "../search/lines.js";
import { targetOf } from "../search/sought.js";
import { tellFinder } from "../secret-actions.js";
import { usualHistory } from "../usual.js";
import { passingTrigger } from "./trigger.js";

/** An elf's gift of noticing a hidden door in passing. Each is about one door, which is its scope's object. */
export const passing: CheckKind<SearchDetail, Searcher> = {
  rank: 6,
  task: "notice",
  ownRules: passingRules,
  async roll({ snapshot, spec, rules }, attempts, { roll }) {
    const door = doorById(snapshot, spec.scope?.object ?? "");
    const secret = door?.hidden ? secretById(snapshot, secretId(door.id, "door")) : undefined;
    if (!door || !secret) throw new UserError("KEENEARS.UserError.doorGone");
    const results = new Map<Attempt, AttemptResult<Searcher>>();
    for (const attempt of attempts) {
      const rollSpec = rollSpecOf(rules, attempt.input);
      const rolls = await roll(rollSpec.dice);
      const { direction } = seenFrom(attempt.character, door);
      results.set(attempt, {
        rolls,
        outcomes: [
          {
            result: resultOf(rollSpec, rolls, []),
            target: targetOf(secret.kind),
            secret: secret.id,
            direction,
          },
        ],
      });
    }
    return { results, detail: { rooms: [], earlier: [] }, secrets: [mentionOf(secret)] };
  },
  seconds: () => 0,

  place: { ...here, placeOf: ({ spec }) => ({ type: "object", id: spec.scope?.object ?? "" }) },
  history: { ...usualHistory, barredReason: (_setup, { entry }) => entry && "KEENEARS.Barred.passed" },
  trigger: passingTrigger,
  secrets: { sorts: ["door"], success: "found" },
  actions: [tellFinder],
  card: {
    ...searchCard,
    describe(drawing) {
      const { face } = searchCard.describe(drawing);
      const verdict = drawing.language.localize("KEENEARS.Verdict.inPassing", { verdict: face.verdict });
      return { face: { ...face, verdict }, groups: [{ rows: drawing.check.rows }] };
    },
  },
  // Someone who notices nothing must not learn that there was a check.
  players: {
    lines: (check, row, localize) => searchLines(check, row, localize).filter(({ secret }) => secret),
  },
};

import { resultOf, rollSpecOf } from "../../../rules/engine.js";
import { passingRules } from "../../../rules/passing.js";
import type { Attempt, AttemptResult, CheckKind } from "../../parts/kind.js";
import { doorById, seenFrom } from "../../scene/doors.js";
import { UserError } from "../../user-error.js";
import { here } from "../places/here.js";
import { tellFinder } from "../search/actions.js";
import { searchCard } from "../search/index.js";
import { searchLines } from "../search/lines.js";
import { findOf } from "../search/roll.js";
import { hiddenDoors } from "../search/sought.js";
import { usualHistory } from "../usual.js";
import { passingTrigger } from "./trigger.js";

/** An elf's gift of noticing a hidden door in passing. Each is about one door, which is its scope's object. */
export const passing: CheckKind = {
  rank: 5,
  task: "notice",
  ownRules: passingRules,
  async roll({ snapshot, spec, rules }, attempts, { roll }) {
    const door = doorById(snapshot, spec.scope?.object ?? "");
    const target = door && hiddenDoors.targetOf(door);
    if (!door || !target) throw new UserError("KEENEARS.UserError.doorGone");
    const results = new Map<Attempt, AttemptResult>();
    for (const attempt of attempts) {
      const rollSpec = rollSpecOf(rules, attempt.input);
      const rolls = await roll(rollSpec.dice);
      const { direction } = seenFrom(attempt.character, door);
      results.set(attempt, {
        rolls,
        outcomes: [{ result: resultOf(rollSpec, rolls, []), target, find: door.id, direction }],
      });
    }
    return { results, detail: {}, finds: [findOf(snapshot.scale, door, target)] };
  },
  seconds: () => 0,

  place: { ...here, placeOf: ({ spec }) => ({ type: "object", id: spec.scope?.object ?? "" }) },
  history: { ...usualHistory, barredReason: (_setup, { entry }) => entry && "KEENEARS.Barred.passed" },
  trigger: passingTrigger,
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
  players: { lines: (check, row, localize) => searchLines(check, row, localize).filter(({ find }) => find) },
};

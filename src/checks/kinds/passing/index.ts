import { resultOf, rollSpecOf } from "../../../rules/engine.js";
import { passingRules } from "../../../rules/passing.js";
import type { Attempt } from "../../attempt.js";
import { doorById, seenFrom } from "../../doors.js";
import { entryAt } from "../../history/history.js";
import type { Place } from "../../storage/history.js";
import { UserError } from "../../user-error.js";
import type { AttemptResult, CheckKind } from "../kind.js";
import { describeSearch } from "../search/describe.js";
import { searchOutcomeLabel } from "../search/index.js";
import { searchLines } from "../search/lines.js";
import { findOf } from "../search/roll.js";
import { hiddenDoors } from "../search/sought.js";

/** An elf's gift of noticing a hidden door in passing. Each is about one door, which is its scope's object. */
export const passing: CheckKind = {
  task: "notice",
  ownRules: passingRules,
  verb: "pass",
  icon: "person-walking",
  unasked: true,

  assign: ({ spec }, attempts) =>
    attempts.map((attempt) => {
      const place: Place = { type: "object", id: spec.scope?.object ?? "" };
      return { ...attempt, place, entry: entryAt(attempt.history, spec.kind, place) };
    }),
  seconds: () => 0,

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
    return { results, finds: [findOf(snapshot.scale, door, target)] };
  },

  outcomeLabel: searchOutcomeLabel,
  describe(drawing) {
    const description = describeSearch(drawing);
    const verdict = drawing.language.localize("KEENEARS.Verdict.inPassing", {
      verdict: description.glance.verdict,
    });
    return {
      ...description,
      glance: { ...description.glance, verdict },
      groups: [{ rows: drawing.check.rows }],
    };
  },
  // Someone who notices nothing must not learn that there was a check.
  playerLines: (check, row, localize) => searchLines(check, row, localize).filter(({ find }) => find),
};

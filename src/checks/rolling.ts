import { resultOf, type Result } from "../rules/engine.js";
import type { RollSpec } from "../rules/roll-spec.js";
import type { Roller } from "../rules/rule-set.js";

/** Reads one perceiver's roll against a test. */
export type Judge = (test: RollSpec, rolls: readonly number[]) => Promise<Result>;

/** A judge for one group check, in which the opponent rolls once against everyone. */
export function groupJudge(roll: Roller): Judge {
  let opposing: number[] | undefined;
  return async (test, rolls) => {
    if (test.opponent) opposing ??= await roll(test.opponent.dice);
    return resultOf(test, rolls, opposing ?? []);
  };
}

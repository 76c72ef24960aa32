import { resultOf, type Result } from "../../rules/engine.js";
import type { RollSpec } from "../../rules/roll-spec.js";
import type { Roller } from "../../rules/rule-set.js";

/** Reads one perceiver's dice. */
type Judge = (spec: RollSpec, rolls: readonly number[]) => Promise<Result>;

/** A judge for one group check, in which the opponent rolls once against everyone. */
export function groupJudge(roll: Roller): Judge {
  let opposing: number[] | undefined;
  return async (spec, rolls) => {
    if (spec.opponent) opposing ??= await roll(spec.opponent.dice);
    return resultOf(spec, rolls, opposing ?? []);
  };
}

/** Gives rollers that all show the same dice, so that working a check out again is no second chance. */
export function repeatable(roll: Roller): () => Roller {
  const shown = new Map<number, number[]>();
  return () => {
    const used = new Map<number, number>();
    return async (dice) => {
      const results: number[] = [];
      for (const faces of dice) {
        const [earlier, count] = [shown.get(faces) ?? [], used.get(faces) ?? 0];
        if (count === earlier.length) shown.set(faces, [...earlier, ...(await roll([faces]))]);
        used.set(faces, count + 1);
        results.push(shown.get(faces)?.[count] ?? 0);
      }
      return results;
    };
  };
}

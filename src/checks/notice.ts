import { rollSpecOf, type Result } from "../rules/engine.js";
import { sum, totalOf } from "../rules/roll-spec.js";
import { rulesOf, type Approach } from "./approach.js";
import type { Performance, Resolver } from "./resolver.js";
import { groupJudge } from "./rolling.js";

/** Successes first, then by margin. The margin is a share of the dice, since a d6 may be ranked with a d100. */
function standing({ success, comparison, roll, target, terms, dice, hopeless }: Result): number {
  if (hopeless) return -1000;
  const margin = comparison === "atLeast" ? roll + totalOf(terms) - target : target - roll;
  return (success ? 1000 : 0) + margin / sum(dice);
}

export const notice: Resolver = async (snapshot, order, approaches, { roll, variant }) => {
  const rules = rulesOf(snapshot, order);
  const judge = groupJudge(roll);
  const judged: { approach: Approach; rolls: number[]; result: Result }[] = [];
  for (const approach of approaches) {
    const test = rollSpecOf(rules, approach.attempt);
    const rolls = await roll(test.dice);
    judged.push({ approach, rolls, result: await judge(test, rolls) });
  }
  const ranked = judged
    .sort((a, b) => standing(b.result) - standing(a.result))
    .map(({ approach, rolls, result }): [Approach, Performance] => [
      approach,
      { rolls, readings: [{ result }], site: 0 },
    ]);
  return { performances: new Map(ranked), sites: [{ nearby: [], variant, hint: order.text ?? "" }] };
};

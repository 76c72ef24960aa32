import { rollSpecOf, type Result } from "../../../rules/engine.js";
import { sum, totalOf } from "../../../rules/roll-spec.js";
import type { Tools } from "../../parts/card.js";
import type { Attempt, CheckResult, Setup } from "../../parts/kind.js";
import { groupJudge } from "../dice.js";

/** A share of the dice, since a d6 may be ranked with a d100. */
function marginOf({ comparison, roll, target, terms, dice }: Result): number {
  return (comparison === "atLeast" ? roll + totalOf(terms) - target : target - roll) / sum(dice);
}

/** Successes first and the hopeless last, and otherwise by margin. */
const bestFirst = (a: Result, b: Result): number =>
  Number(b.success) - Number(a.success) ||
  Number(!b.hopeless) - Number(!a.hopeless) ||
  marginOf(b) - marginOf(a) ||
  0;

export async function rollNotice(
  { rules }: Setup,
  attempts: Attempt[],
  { roll }: Tools,
): Promise<CheckResult> {
  const judge = groupJudge(roll);
  const judged: { attempt: Attempt; rolls: number[]; result: Result }[] = [];
  for (const attempt of attempts) {
    const rollSpec = rollSpecOf(rules, attempt.input);
    const rolls = await roll(rollSpec.dice);
    judged.push({ attempt, rolls, result: await judge(rollSpec, rolls) });
  }
  judged.sort((a, b) => bestFirst(a.result, b.result));
  return {
    results: new Map(
      judged.map(({ attempt, rolls, result }) => [attempt, { rolls, outcomes: [{ result }] }]),
    ),
    detail: {},
  };
}

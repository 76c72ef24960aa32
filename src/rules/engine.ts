import type { Attempt, TaskRules } from "./rule-set.js";
import { hopeless, sum, type Term, type Test, type Verdict } from "./test.js";

export interface Result extends Verdict {
  /** Faces of the perceiver's dice. */
  dice: number[];
  /** Their total, before any bonus; 0 if no roll was allowed. */
  roll: number;
  comparison: Test["comparison"];
  target: number;
  /** They add up to `percent` if there is one, else to the target. For "atLeast" they add to the roll. */
  terms: Term[];
  percent?: number;
  opponent?: { roll: number; skill: number };
  /** A translation key that says why no roll could have succeeded. */
  hopeless?: string;
}

const lossOf = { vision: "blind", hearing: "deaf", tasteSmell: "noTasteSmell" } as const;

/** Lays out a check, under the one ruling that all rule sets share: it needs the sense that it uses. */
export function testOf(rules: TaskRules, attempt: Attempt): Test {
  const sense = attempt.task === "listen" ? "hearing" : (attempt.situation.sense ?? "vision");
  const test = rules.test({
    ...attempt,
    situation: { ...attempt.situation, sense },
    modifiers: attempt.modifiers.filter(({ value }) => value !== 0),
  });
  return attempt.character[lossOf[sense]] ? hopeless(test, lossOf[sense]) : test;
}

export function resultOf(test: Test, rolls: readonly number[], opposingRolls: readonly number[]): Result {
  const { dice, comparison, target, terms, percent, opponent, hopeless } = test;
  const roll = dice.length ? sum(rolls) : 0;
  const opposingRoll = opponent ? sum(opposingRolls) : 0;
  return {
    ...test.decide(roll, opposingRoll),
    dice: [...dice],
    roll,
    comparison,
    target: comparison === "atLeast" ? target + opposingRoll : target,
    terms,
    ...(percent !== undefined && { percent }),
    ...(opponent && { opponent: { roll: opposingRoll, skill: opponent.skill } }),
    ...(hopeless && { hopeless }),
  };
}

/** In how many ways the dice can make each total, indexed by the total. */
function waysToRoll(dice: readonly number[]): number[] {
  return dice.reduce(
    (ways, faces) =>
      Array.from({ length: ways.length + faces }, (_, total) =>
        sum(ways.slice(Math.max(0, total - faces), total)),
      ),
    [1],
  );
}

export function chanceOf(test: Test): number {
  const own = waysToRoll(test.dice);
  const opposing = waysToRoll(test.opponent?.dice ?? []);
  const wins = own.flatMap((ways, roll) =>
    opposing.map((counterWays, opposingRoll) =>
      test.decide(roll, opposingRoll).success ? ways * counterWays : 0,
    ),
  );
  return sum(wins) / (sum(own) * sum(opposing));
}

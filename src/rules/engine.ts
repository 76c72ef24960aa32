import type { Sense } from "./character.js";
import { hopeless, sum, type RollSpec, type Term, type Verdict } from "./roll-spec.js";
import type { RollInput, TaskRules } from "./rule-set.js";

export interface Result extends Verdict {
  /** Faces of the perceiver's dice. */
  dice: number[];
  /** Their total, before any bonus; 0 if no roll was allowed. */
  roll: number;
  comparison: RollSpec["comparison"];
  target: number;
  /** They add up to `percent` if there is one, else to the target. For "atLeast" they add to the roll. */
  terms: Term[];
  percent?: number;
  opponent?: { roll: number; skill: number };
  /** A translation key that says why no roll could have succeeded. */
  hopeless?: string;
}

const lossOf = { vision: "blind", hearing: "deaf", tasteSmell: "noTasteSmell" } as const;

export const senseOf = ({ task, situation }: RollInput): Sense =>
  task === "listen" ? "hearing" : (situation.sense ?? "vision");

/** Lays out a check, under the one ruling that all rule sets share: it needs the sense that it uses. */
export function rollSpecOf(rules: TaskRules, input: RollInput): RollSpec {
  const sense = senseOf(input);
  const spec = rules.rollSpec({
    ...input,
    situation: { ...input.situation, sense },
    modifiers: input.modifiers.filter(({ value }) => value !== 0),
  });
  return input.character[lossOf[sense]] ? hopeless(spec, lossOf[sense]) : spec;
}

export function resultOf(spec: RollSpec, rolls: readonly number[], opposingRolls: readonly number[]): Result {
  const { dice, comparison, target, terms, percent, opponent, hopeless } = spec;
  const roll = dice.length ? sum(rolls) : 0;
  const opposingRoll = opponent ? sum(opposingRolls) : 0;
  return {
    ...spec.decide(roll, opposingRoll),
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

export function chanceOf(spec: RollSpec): number {
  const own = waysToRoll(spec.dice);
  const opposing = waysToRoll(spec.opponent?.dice ?? []);
  const wins = own.flatMap((ways, roll) =>
    opposing.map((counterWays, opposingRoll) =>
      spec.decide(roll, opposingRoll).success ? ways * counterWays : 0,
    ),
  );
  return sum(wins) / (sum(own) * sum(opposing));
}

import { hopeless, totalOf, type RollSpec, type Term, type Verdict } from "../../roll-spec.js";

export const THREE_DICE = [6, 6, 6];

const mayRoll = (score: number): boolean => score > 3;

export function successRoll(roll: number, score: number): Required<Verdict> {
  const margin = score - roll;
  const success = mayRoll(score) && (roll <= 4 || (roll <= 16 && margin >= 0));
  const critical = success
    ? roll <= 4 || (roll === 5 && score >= 15) || (roll === 6 && score >= 16)
    : roll === 18 || (roll === 17 && score < 16) || margin <= -10;
  return { success, margin, critical };
}

/** Three dice against the total of the terms, or none if it is too low. */
export function rollAgainst(terms: Term[]): RollSpec {
  const target = totalOf(terms);
  const spec: RollSpec = {
    dice: THREE_DICE,
    terms,
    comparison: "atMost",
    target,
    decide: (roll) => successRoll(roll, target),
  };
  return mayRoll(target) ? spec : hopeless({ ...spec, dice: [] }, "noRoll");
}

/** Our ruling: the perceiver must succeed, and by more than an opponent who also succeeds. */
export function quickContest(own: Required<Verdict>, opposing: Required<Verdict>): Verdict {
  const success = own.success && (!opposing.success || own.margin > opposing.margin);
  return { success, margin: own.margin, critical: own.critical && success === own.success };
}

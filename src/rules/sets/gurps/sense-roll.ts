import { score, wholeNumber, type Field } from "../../field.js";
import { term, termsOf, type RollSpec, type Term } from "../../roll-spec.js";
import type { RollInput, TaskRules } from "../../rule-set.js";
import { quickContest, rollAgainst, successRoll, THREE_DICE } from "./success-roll.js";

// What both GURPS rule sets do with a sense's score, however each arrives at it.

export const darkness: Field = wholeNumber("darkness", 0, 9);
export const opposingSkill: Field = score("opposingSkill");

/** Stealth defaults to 5 for an ordinary person. */
export const listening: Omit<TaskRules, "rollSpec"> = { inputs: [opposingSkill], untrainedSneak: 5 };

/** Three dice against the character's own terms, less darkness and retries, and in a contest if there is an opponent. */
export function senseRoll(own: [Term, ...Term[]], { situation, modifiers }: RollInput): RollSpec {
  const { sense = "vision", retries = 0, darkness = 0, opposingSkill } = situation;
  const terms = termsOf(
    ...own,
    term("darkness", sense === "vision" ? -darkness : 0),
    term("retries", -retries),
    ...modifiers,
  );
  const plain = rollAgainst(terms);
  if (plain.hopeless || opposingSkill === undefined) return plain;
  return {
    ...plain,
    opponent: { dice: THREE_DICE, skill: opposingSkill },
    decide: (roll, opposingRoll) =>
      quickContest(successRoll(roll, plain.target), successRoll(opposingRoll, opposingSkill)),
  };
}

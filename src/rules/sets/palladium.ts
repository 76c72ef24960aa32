import type { Character, Difficulty } from "../character.js";
import { bonus, percentage, score } from "../field.js";
import { fields } from "../fields.js";
import { lookUp, term, totalOf, type RollSpec, type Table, type Term } from "../roll-spec.js";
import type { RollInput, RuleSet, TaskRules } from "../rule-set.js";
import * as words from "../typed-words.js";
import { thiefDisarm } from "./thief-disarm.js";

export const targetByDifficulty: Record<Difficulty, number> = {
  easy: 4,
  moderate: 8,
  challenging: 14,
  difficult: 17,
};

export const iqBonuses: Table<number> = [
  [0, 0],
  [17, 1],
  [18, 2],
  [20, 3],
  [22, 4],
  [24, 5],
  [26, 6],
  [28, 7],
  [30, 8],
];

export const levelBonuses: Table<number> = [
  [0, 0],
  [3, 1],
  [6, 2],
  [9, 3],
];

/** The text's table, which beats its own "divide by 15". */
export const skillBonuses: Table<number> = [
  [0, 0],
  [1, 1],
  [30, 2],
  [45, 3],
  [60, 4],
  [75, 5],
  [90, 6],
];

const perceptionBonus = ({ iq = 10, level = 1, classBonus = 0 }: Character): Term[] => [
  term("iq", lookUp(iqBonuses, iq)),
  term("level", lookUp(levelBonuses, level)),
  term("classBonus", classBonus),
];

/** A relevant skill replaces perception when it is higher. They never add up. */
function bestBonus(character: Character, skill: number | undefined): Term[] {
  const own = perceptionBonus(character);
  if (skill === undefined) return own;
  const skilled = lookUp(skillBonuses, skill);
  return skilled > totalOf(own) ? [term("skill", skilled)] : own;
}

function rollSpec({ character, situation, modifiers }: RollInput): RollSpec {
  const { difficulty = "moderate", skill, opposingSkill } = situation;
  const terms = [...bestBonus(character, skill), ...modifiers].filter(({ value }) => value !== 0);
  const opponent = opposingSkill === undefined ? undefined : { dice: [20], skill: opposingSkill };
  const target = opponent ? lookUp(skillBonuses, opponent.skill) : targetByDifficulty[difficulty];
  return {
    dice: [20],
    terms,
    comparison: "atLeast",
    target,
    opponent,
    decide: (roll, opposingRoll) => ({ success: roll + totalOf(terms) >= target + opposingRoll }),
  };
}

const level = score("level", {
  before: `(?:${words.level})\\.?`,
  after: `(?:${words.ordinal})(?: (?:${words.level}))?`,
});

const inputs = [fields.difficulty, { ...percentage("skill"), personal: true }];
const contested: TaskRules = { rollSpec, inputs: [...inputs, fields.opposingSkill] };

/** Perception rolls, after C. J. Carella's Nightbane. */
export const palladium: RuleSet = {
  fields: [fields.iq, { ...level, assumed: 1 }, bonus("classBonus")],
  tasks: { listen: contested, search: { rollSpec, inputs }, notice: contested, disarm: thiefDisarm },
  derive: (character) => ({ bonus: totalOf(perceptionBonus(character)), problems: [] }),
  figures: [{ key: "bonus", format: "signed", onSheet: true }],
};

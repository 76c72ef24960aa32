import { badArgument, fieldsArgument, objectArgument, oneOf } from "./arguments.js";
import { characterFields, ruleSetIds, ruleSets, situationFields, type RuleSetId } from "./catalogue.js";
import { dieActivities, type Character, type Situation } from "./character.js";
import { chanceOf, resultOf, rollSpecOf, type Result } from "./engine.js";
import { flawIn } from "./own-chances.js";
import { term, type RollSpec, type Term } from "./roll-spec.js";
import { tasks, type Derived, type Task } from "./rule-set.js";
import { distinct } from "./values.js";

export type { Character, Derived, Result, RuleSetId, Situation, Term };

export interface Check {
  rules: RuleSetId;
  task: Task;
  character: Character;
  situation?: Situation;
}

function readCharacter(given: unknown): Character {
  const character: Character = fieldsArgument("character", characterFields, given);
  for (const activity of dieActivities) {
    const flaw = flawIn(character, activity);
    if (!flaw) continue;
    const die = character.onDie?.[activity];
    const expected =
      flaw === "faces" ? "must be given with a chance" : `must be a whole number from 0 to ${die?.faces}`;
    throw badArgument(`character.onDie.${activity}.${flaw}`, expected, die?.[flaw]);
  }
  return character;
}

function readCheck(check: Check): RollSpec {
  const given = objectArgument("check", check);
  const id = oneOf("rules", ruleSetIds, given.rules);
  const task = oneOf("task", tasks, given.task);
  const rules = ruleSets[id].tasks[task];
  if (!rules) throw badArgument("task", `must be one that the ${id} rules have`, task);
  const character = readCharacter(given.character);
  const inputs = distinct([...(rules.inputs ?? []), ...situationFields]);
  const situation: Situation = fieldsArgument("situation", inputs, given.situation);
  return rollSpecOf(rules, {
    task,
    character,
    situation,
    modifiers: [term("modifier", situation.modifier ?? 0)],
  });
}

const diceOf = (spec: RollSpec): number[] => [...spec.dice, ...(spec.opponent?.dice ?? [])];

/** Faces of the dice to roll, the perceiver's first; none if no roll is allowed. */
export function dice(check: Check): number[] {
  return diceOf(readCheck(check));
}

/** Decides a check, given one number for each die of `dice(check)`. */
export function judge(check: Check, rolls: readonly number[]): Result {
  const spec = readCheck(check);
  const faces = diceOf(spec);
  if (!Array.isArray(rolls)) throw badArgument("rolls", "must be an array", rolls);
  if (rolls.length !== faces.length)
    throw badArgument("rolls.length", `must be ${faces.length}`, rolls.length);
  faces.forEach((highest, index) => {
    const roll = rolls[index];
    if (Number.isInteger(roll) && roll >= 1 && roll <= highest) return;
    throw badArgument(`rolls[${index}]`, `must be a whole number from 1 to ${highest}`, roll);
  });
  return resultOf(spec, rolls.slice(0, spec.dice.length), rolls.slice(spec.dice.length));
}

/** The exact share of rolls that `judge` accepts, from 0 to 1. */
export function chance(check: Check): number {
  return chanceOf(readCheck(check));
}

/** The figures that a character's sheet shows, and the rules that the character breaks. */
export function derive(rules: RuleSetId, character: Character): Derived {
  const set = ruleSets[oneOf("rules", ruleSetIds, rules)];
  return set.derive(readCharacter(character));
}

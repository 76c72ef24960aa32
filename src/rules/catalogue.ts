import type { Field } from "./field.js";
import { fields } from "./fields.js";
import type { RuleSet, Task, TaskRules } from "./rule-set.js";
import * as sets from "./sets/index.js";
import { distinct } from "./values.js";

export type RuleSetId = keyof typeof sets;

export const ruleSets: Record<RuleSetId, RuleSet> = { ...sets };

export const ruleSetIds = Object.keys(ruleSets).sort() as RuleSetId[];

const lostSenses = [fields.deaf, fields.blind, fields.noTasteSmell];

/** Every input that a character can have, under any rules. */
export const characterFields = distinct([
  ...Object.values(ruleSets).flatMap((set) => set.fields),
  ...lostSenses,
]);

/** Every input that a situation can have, under any rules. */
export const situationFields = distinct([
  fields.modifier,
  fields.sense,
  fields.target,
  fields.opposingSkill,
  fields.retries,
  fields.inTheOpen,
  ...Object.values(ruleSets).flatMap((set) => Object.values(set.tasks).flatMap(({ inputs = [] }) => inputs)),
]);

/** The rule set that the GM chose, and its companion if it has one. */
export function setsInForce(id: RuleSetId): RuleSet[] {
  const set = ruleSets[id];
  return set.companion ? [set, set.companion] : [set];
}

export const fieldsInForce = (id: RuleSetId): Field[] =>
  distinct([...setsInForce(id).flatMap((set) => set.fields), ...lostSenses]);

/** Whichever of the rule sets in force plays a task, and how. */
export function rulesFor(id: RuleSetId, task: Task): TaskRules & { fields: Field[] } {
  for (const { tasks, fields } of setsInForce(id)) {
    const rules = tasks[task];
    if (rules) return { ...rules, fields };
  }
  throw new RangeError(`The ${id} rules have no ${task} task.`);
}

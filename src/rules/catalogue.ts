import type { Field } from "./field.js";
import { fields } from "./fields.js";
import { tasks, type RuleSet, type Task, type TaskRules } from "./rule-set.js";
import * as sets from "./sets/index.js";
import { distinct } from "./values.js";

export type RuleSetId = keyof typeof sets;

export const ruleSets: Record<RuleSetId, RuleSet> = { ...sets };

export const ruleSetIds = Object.keys(ruleSets).sort() as RuleSetId[];

const underAnyRules = [fields.passing, fields.deaf, fields.blind, fields.noTasteSmell];

/** Every input that a character can have, under any rules. */
export const characterFields = distinct([
  ...Object.values(ruleSets).flatMap((set) => set.fields),
  ...Object.values(ruleSets).flatMap((set) => Object.values(set.tasks).flatMap(({ fields = [] }) => fields)),
  ...underAnyRules,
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
function chosenSets(id: RuleSetId): RuleSet[] {
  const set = ruleSets[id];
  return set.companion ? [set, set.companion] : [set];
}

const searchingSet = (id: RuleSetId, searchRules?: RuleSetId): RuleSet =>
  searchRules ? ruleSets[searchRules] : (ruleSets[id].companion ?? ruleSets[id]);

/** The chosen rule set, its companion, and the one chosen for searching alone, each once. */
export const setsInForce = (id: RuleSetId, searchRules?: RuleSetId): RuleSet[] => [
  ...new Set([...chosenSets(id), searchingSet(id, searchRules)]),
];

/** The inputs that some task uses. A set whose search is played by another does not bring its inputs for that. */
export function fieldsInForce(id: RuleSetId, searchRules?: RuleSetId): Field[] {
  const used = tasks.flatMap((task) => rulesFor(id, task, searchRules).fields);
  const chosen = chosenSets(id).flatMap((set) => set.fields);
  return distinct([...chosen.filter((field) => used.includes(field)), ...used, ...underAnyRules]);
}

/** Whichever of the rule sets in force plays a task, and how. */
export function rulesFor(
  id: RuleSetId,
  task: Task,
  searchRules?: RuleSetId,
): TaskRules & { fields: Field[] } {
  // Whichever rules find a trap also disarm it.
  const sets = task === "search" || task === "disarm" ? [searchingSet(id, searchRules)] : chosenSets(id);
  for (const { tasks, fields } of sets) {
    const rules = tasks[task];
    if (rules) return { ...rules, fields: rules.fields ?? fields };
  }
  throw new RangeError(`The ${id} rules have no ${task} task.`);
}

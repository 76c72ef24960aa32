import { score, type Field } from "../../field.js";
import { cannotDisarm, term, type RollSpec } from "../../roll-spec.js";
import type { RollInput, TaskRules } from "../../rule-set.js";
import { rollAgainst } from "./success-roll.js";

export const trapsSkillField: Field = score("trapsSkill");

const rollSpec = ({ character: { trapsSkill }, modifiers }: RollInput): RollSpec =>
  trapsSkill === undefined ? cannotDisarm : rollAgainst([term("trapsSkill", trapsSkill), ...modifiers]);

/** A roll against Traps. That nobody tries it at default is our ruling. */
export const gurpsDisarm: TaskRules = { rollSpec, fields: [trapsSkillField], oneTry: true };

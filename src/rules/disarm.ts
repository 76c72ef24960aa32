import { rulesFor, type RuleSetId } from "./catalogue.js";
import type { Character } from "./character.js";
import type { Result } from "./engine.js";
import type { Field } from "./field.js";
import { cannotDisarm } from "./roll-spec.js";
import type { TaskRules } from "./rule-set.js";

const LOWEST_FUMBLE = 96;

/** How a trap is disarmed, given the rule set that is used for searching. */
export const disarmRules = (id: RuleSetId): TaskRules & { fields: Field[] } => rulesFor(id, "disarm", id);

/** Whether the character has a skill to try with, however poor. */
export const canDisarm = (id: RuleSetId, character: Character): boolean =>
  disarmRules(id).rollSpec({ task: "disarm", character, situation: {}, modifiers: [] }) !== cannotDisarm;

/** Whether an attempt failed so badly that the trap should go off: 96 to 00 on a d100, or a critical failure. */
export const springsIt = ({ success, critical, dice, roll }: Result): boolean =>
  !success && (critical === true || (dice[0] === 100 && roll >= LOWEST_FUMBLE));

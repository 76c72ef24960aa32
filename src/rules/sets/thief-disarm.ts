import { fields, onDieFields } from "../fields.js";
import { onDieRoll } from "../in-six.js";
import { flawIn } from "../own-chances.js";
import { percentileRoll } from "../percentile.js";
import { cannotDisarm, term, type RollSpec } from "../roll-spec.js";
import type { RollInput, TaskRules } from "../rule-set.js";

/** Anyone's chance in 6 of finding a room trap is no skill at disarming it, and Perception adds nothing. */
function rollSpec({ character, modifiers }: RollInput): RollSpec {
  const { removeTraps, findTraps, onDie } = character;
  if (removeTraps !== undefined) return percentileRoll([term("removeTraps", removeTraps)], modifiers);
  if (onDie?.disarm?.faces && !flawIn(character, "disarm")) return onDieRoll(onDie.disarm, modifiers);
  return findTraps === undefined ? cannotDisarm : percentileRoll([term("findTraps", findTraps)], modifiers);
}

/** Disarming by a thief's skill, which all rule sets but those of GURPS share. */
export const thiefDisarm: TaskRules = {
  rollSpec,
  fields: [fields.findTraps, fields.removeTraps, ...onDieFields("disarm")],
  oneTry: true,
};

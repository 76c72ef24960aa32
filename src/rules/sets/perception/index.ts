import { score } from "../../field.js";
import { fields } from "../../fields.js";
import { percentileRoll } from "../../percentile.js";
import { hopeless, term, totalOf, type RollSpec } from "../../roll-spec.js";
import type { RollInput, RuleSet } from "../../rule-set.js";
import { thiefDisarm } from "../thief-disarm.js";
import { AVERAGE_ABILITY, AVERAGE_ROLL, chancesOf, scoreTerms } from "./score.js";

function attributeCheck({ character, modifiers }: RollInput): RollSpec {
  const terms = [...scoreTerms(character), ...modifiers];
  const target = totalOf(terms);
  return {
    dice: [20],
    terms,
    comparison: "below",
    target,
    decide: (roll) => ({ success: roll === 1 || (roll !== 20 && roll < target) }),
  };
}

function search({ character, situation: { target = "secretDoor" }, modifiers }: RollInput): RollSpec {
  const chances = chancesOf(character);
  const { findTraps } = character;
  const byTable = target === "majorTrap" ? undefined : chances[target];
  const spec = percentileRoll([term(target, byTable ?? 0)], modifiers);
  if (target === "hiddenDoor" || target === "secretDoor") return spec;
  if (findTraps === undefined) return byTable === undefined ? hopeless(spec, "majorTrap") : spec;
  // Our ruling: against a minor trap, a thief takes the better of skill and table.
  if (byTable !== undefined && byTable > findTraps + chances.thiefModifier) return spec;
  return percentileRoll([term("findTraps", findTraps), term("perception", chances.thiefModifier)], modifiers);
}

/** Perception v2.0, by pizari. */
export const perception: RuleSet = {
  fields: [
    { ...score("perceptionBase"), assumed: AVERAGE_ROLL, rolled: [6, 6], replacedBy: "perception" },
    { ...score("int"), assumed: AVERAGE_ABILITY, replacedBy: "perception" },
    { ...score("wis"), assumed: AVERAGE_ABILITY, replacedBy: "perception" },
    { ...fields.race, replacedBy: "perception" },
    score("perception"),
    fields.findTraps,
  ],
  tasks: {
    listen: { rollSpec: attributeCheck },
    notice: { rollSpec: attributeCheck },
    search: { rollSpec: search, oneTry: true },
    disarm: thiefDisarm,
  },
  passingDoors: true,
  derive: (character) => ({ ...chancesOf(character), problems: [] }),
  figures: [
    { key: "score", onSheet: true },
    { key: "hiddenDoor", format: "percent" },
    { key: "secretDoor", format: "percent" },
    { key: "minorTrap", format: "percent" },
    { key: "thiefModifier", format: "signedPercent" },
  ],
};

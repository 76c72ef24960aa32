import type { Target } from "../character.js";
import { fields } from "../fields.js";
import { inSixRoll } from "../in-six.js";
import { percentileRoll } from "../percentile.js";
import type { Race } from "../race.js";
import { hopeless, term, type RollSpec } from "../roll-spec.js";
import type { RollInput, TaskRules } from "../rule-set.js";

/** Chances in 6. That anyone finds a concealed door on 2, and a secret one on 1 under 2e, are our rulings. */
const findingByRace: Record<Target, Partial<Record<Race, number>> & { other: number }> = {
  secretDoor: { elf: 2, "half-elf": 2, other: 1 },
  hiddenDoor: { elf: 3, "half-elf": 3, other: 2 },
  minorTrap: { other: 0 },
  majorTrap: { dwarf: 3, other: 0 },
};

export const findingInSix = (target: Target, race: Race): number =>
  findingByRace[target][race] ?? findingByRace[target].other;

function search({ character, situation: { target = "secretDoor" }, modifiers }: RollInput): RollSpec {
  const { race = "human", findTraps } = character;
  const racial = findingInSix(target, race);
  const isTrap = target === "minorTrap" || target === "majorTrap";
  // A thief takes the better chance. It is chosen before modifiers, so that nothing hidden picks the die.
  if (isTrap && findTraps !== undefined && findTraps * 6 >= racial * 100)
    return percentileRoll([term("findTraps", findTraps)], modifiers);
  const spec = inSixRoll(term(race, racial), modifiers);
  if (racial > 0) return spec;
  return hopeless(spec, target === "minorTrap" ? "needsThief" : "needsThiefOrDwarf");
}

/** The books' own search, which both AD&D editions share. */
export const adndSearch: TaskRules = {
  rollSpec: search,
  fields: [fields.race, fields.findTraps],
  oneTry: true,
};

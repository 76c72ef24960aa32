import type { DieChance, DieActivity } from "../rules/character.js";
import { numberOf } from "./data.js";

export type Operator = "<" | "<=" | ">" | ">=";

/** The same odds as a sheet's roll of one die and a bonus, but rolled low. A target of 0 is a blank one. */
export function chanceOn(
  faces: number,
  operator: Operator,
  target: unknown,
  bonus = 0,
): DieChance | undefined {
  const needed = numberOf(target) - bonus;
  const [below, atMost] = [Math.ceil(needed) - 1, Math.floor(needed)];
  const winning = { "<": below, "<=": atMost, ">": faces - atMost, ">=": faces - below };
  return numberOf(target) > 0
    ? { faces, chance: Math.min(faces, Math.max(0, winning[operator])) }
    : undefined;
}

/** A chance as a character's values, by path. A 0 stays on its die, because 0 in 6 reads as blank. */
export const valuesFor = (activity: DieActivity, { faces, chance }: DieChance): Record<string, number> =>
  activity !== "disarm" && faces === 6 && chance > 0
    ? { [`inSix.${activity}`]: chance }
    : { [`onDie.${activity}.faces`]: faces, [`onDie.${activity}.chance`]: chance };

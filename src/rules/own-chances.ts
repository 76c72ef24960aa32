import type { Character } from "./character.js";

/** What a game system may keep a chance of its own for. */
export const knacks = ["listen", "doors", "traps"] as const;

export type Knack = (typeof knacks)[number];

/** Succeeds at or under `chance`, on a die with so many faces. */
export interface DieChance {
  faces: number;
  chance: number;
}

/** The thief's percentage that does the same job. */
export const thiefSkillFor = { listen: "hearNoise", doors: undefined, traps: "findTraps" } as const;

/** The part of a chance on a die that is missing, or too high for the die. The two are typed one at a time. */
export function flawIn({ onDie }: Character, knack: Knack): keyof DieChance | undefined {
  const { faces, chance }: Partial<DieChance> = onDie?.[knack] ?? {};
  if (faces === undefined) return chance === undefined ? undefined : "faces";
  return chance === undefined || chance > faces ? "chance" : undefined;
}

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

/** Every form in which a character may have the chance for one job. */
export function chancePaths(knack: Knack): string[] {
  const skill = thiefSkillFor[knack];
  return [`inSix.${knack}`, `onDie.${knack}.chance`, `onDie.${knack}.faces`, ...(skill ? [skill] : [])];
}

/** Whether any of these paths holds the chance for a job, in a form that the fields in force use. */
export const givesChance = (knack: Knack, paths: string[], fields: readonly { path: string }[]): boolean =>
  fields.some(({ path }) => paths.includes(path) && chancePaths(knack).includes(path));

/** The job whose chance in 6 is at this path. */
export const knackAt = (path: string): Knack | undefined => knacks.find((knack) => path === `inSix.${knack}`);

/** A character whose sheet has a skill for these jobs that could not be worked out. */
export interface ReadCharacter extends Character {
  unread?: Knack[];
}

/** The part of a chance on a die that is missing, or too high for the die. A macro may write one alone. */
export function flawIn({ onDie }: Character, knack: Knack): keyof DieChance | undefined {
  const { faces, chance }: Partial<DieChance> = onDie?.[knack] ?? {};
  if (faces === undefined) return chance === undefined ? undefined : "faces";
  return chance === undefined || chance > faces ? "chance" : undefined;
}

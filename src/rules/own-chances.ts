import { knacks, type Character, type DieActivity, type DieChance, type Knack } from "./character.js";

export type { Knack };

/** The thief's percentage for the same activity. */
export const thiefSkillFor = { listen: "hearNoise", doors: undefined, traps: "findTraps" } as const;

/** Every form in which a character may have the chance for one activity. */
export function chancePaths(knack: Knack): string[] {
  const skill = thiefSkillFor[knack];
  return [`inSix.${knack}`, `onDie.${knack}.chance`, `onDie.${knack}.faces`, ...(skill ? [skill] : [])];
}

/** The two forms of a skill at disarming that is not Find Traps. */
export const removalPaths = ["removeTraps", "onDie.disarm.chance", "onDie.disarm.faces"];

/** Whether any of these paths holds the chance for an activity, in a form that the fields in force use. */
export const givesChance = (knack: Knack, paths: string[], fields: readonly { path: string }[]): boolean =>
  fields.some(({ path }) => paths.includes(path) && chancePaths(knack).includes(path));

/** The activity whose chance in 6 is at this path. */
export const knackAt = (path: string): Knack | undefined => knacks.find((knack) => path === `inSix.${knack}`);

/** A character whose sheet has a skill for these activities that could not be worked out. */
export interface ReadCharacter extends Character {
  unread?: Knack[];
}

/** The part of a chance on a die that is missing, or too high for the die. A macro may write one alone. */
export function flawIn({ onDie }: Character, activity: DieActivity): keyof DieChance | undefined {
  const { faces, chance }: Partial<DieChance> = onDie?.[activity] ?? {};
  if (faces === undefined) return chance === undefined ? undefined : "faces";
  return chance === undefined || chance > faces ? "chance" : undefined;
}

import { knacks, thiefSkillFor, type DieChance, type Knack } from "../rules/own-chances.js";
import { chanceOn, valuesFor, type Comparison } from "./chances.js";
import { at, highest, itemsOf, numberOf, plainName, textOf } from "./data.js";
import type { ActorData } from "./reader.js";
import { dwarfDetection, finding, listening, removing, secretDoors, traps } from "./words.js";

/** Removing traps stands for finding them only where a character has no skill for that. */
function trapSkills(skills: unknown[]): unknown[] {
  const toTraps = (verb: RegExp) => (skill: unknown) =>
    traps.test(plainName(skill)) && verb.test(plainName(skill));
  const finders = skills.filter((skill) => toTraps(finding)(skill) || dwarfDetection.test(plainName(skill)));
  return finders.length > 0 ? finders : skills.filter(toTraps(removing));
}

/** The skills whose names say that they do this job. */
export function skillsFor(knack: Knack, skills: unknown[]): unknown[] {
  if (knack === "traps") return trapSkills(skills);
  return skills.filter((skill) => (knack === "listen" ? listening : secretDoors).test(plainName(skill)));
}

/** Where a system keeps a skill that is an item with a die and a target. Paths start at the item's `system`. */
export interface SkillItems {
  type: string;
  formula: string;
  target: string;
  /** How the roll must compare with the target, where it is not always at or under. */
  comparison?: (system: unknown) => Comparison;
  /** The actor's own chance, which a skill can only better. */
  base?: (actor: ActorData, knack: Knack) => DieChance | undefined;
}

/** One die. Basic Fantasy writes the target into the formula too, as in "d6<3". */
const oneDie = /^1?d(\d+|%)(?: ?(?:cs)?([<>]=?) ?(\d+)$)?/i;

function chanceOf(skill: unknown, { formula, target, comparison }: SkillItems): DieChance | undefined {
  const system = at(skill, "system");
  const [, die, written, writtenTarget] = oneDie.exec(textOf(at(system, formula))) ?? [];
  if (!die) return undefined;
  const faces = numberOf(die) || 100;
  return (
    chanceOn(faces, comparison?.(system) ?? "<=", at(system, target)) ??
    chanceOn(faces, written as Comparison, writtenTarget)
  );
}

const byOdds = (a: DieChance, b: DieChance): number => b.chance / b.faces - a.chance / a.faces;

/** The die decides what a skill is: the same one is a chance in 6 in one game, and a thief's percentage in the next. */
function valuesOf(actor: ActorData, knack: Knack, layout: SkillItems): Record<string, unknown> {
  const percentage = thiefSkillFor[knack];
  const isPercentage = (chance?: DieChance): boolean => percentage !== undefined && chance?.faces === 100;
  const chancesOf = (percentages: boolean): DieChance[] => {
    const skills = itemsOf(actor, layout.type).filter(
      (skill) => isPercentage(chanceOf(skill, layout)) === percentages,
    );
    return skillsFor(knack, skills).flatMap((skill) => chanceOf(skill, layout) ?? []);
  };
  const [best] = chancesOf(false)
    .concat(layout.base?.(actor, knack) ?? [])
    .sort(byOdds);
  return {
    ...(best && valuesFor(knack, best)),
    ...(percentage && { [percentage]: highest(chancesOf(true).map(({ chance }) => chance)) }),
  };
}

/** Makes a reader's `gather`. */
export const skillItems =
  (layout: SkillItems) =>
  (actor: ActorData): Record<string, unknown> =>
    Object.fromEntries(knacks.flatMap((knack) => Object.entries(valuesOf(actor, knack, layout))));

import { knacks, type DieActivity, type DieChance, type Knack } from "../rules/character.js";
import { thiefSkillFor } from "../rules/own-chances.js";
import { valuesFor, type Operator } from "./chances.js";
import { at, highest, itemsOf, nameOf, plainName, textOf } from "./data.js";
import { chanceOfRoll } from "./formulas.js";
import type { ActorData, Found, Reader, UnreadSkill } from "./reader.js";
import { dwarfDetection, finding, handling, listening, removing, secretDoors, traps } from "./words.js";

/** Removing traps stands for finding them only where a character has no skill for that. */
function trapSkills<T>(skills: T[]): T[] {
  const toTraps = (verb: RegExp) => (skill: unknown) =>
    traps.test(plainName(skill)) && verb.test(plainName(skill));
  const finders = skills.filter((skill) => toTraps(finding)(skill) || dwarfDetection.test(plainName(skill)));
  return finders.length > 0 ? finders : skills.filter(toTraps(removing));
}

const disarms = (name: string): boolean => traps.test(name) && (removing.test(name) || handling.test(name));

/** The skills whose names say that they are for this activity. */
export function skillsFor<T>(activity: DieActivity, skills: T[]): T[] {
  if (activity === "traps") return trapSkills(skills);
  if (activity === "disarm") return skills.filter((skill) => disarms(plainName(skill)));
  return skills.filter((skill) => (activity === "listen" ? listening : secretDoors).test(plainName(skill)));
}

/** Where a system keeps a skill that is an item with a die and a target. Paths start at the item's `system`. */
export interface SkillItems {
  type: string;
  formula: string;
  target: string;
  /** How the roll must compare with the target, where it is not always at or under. */
  operator?: (system: unknown) => Operator;
  /** What the system adds to the roll, besides the formula. */
  bonus?: (actor: ActorData, system: unknown) => number;
  /** The actor's own chance, which a skill can only better. */
  base?: (actor: ActorData, activity: DieActivity) => DieChance | undefined;
}

interface Skill {
  name: string;
  chance: ReturnType<typeof chanceOfRoll>;
}

/** Only the skills that may serve an activity have their formulas worked out. */
function skillsOf(actor: ActorData, activity: DieActivity, layout: SkillItems): Skill[] {
  const candidates = itemsOf(actor, layout.type).filter((item) => skillsFor(activity, [item]).length > 0);
  return candidates.map((item) => {
    const system = at(item, "system");
    const chance = chanceOfRoll(actor, item, {
      formula: textOf(at(system, layout.formula)),
      target: at(system, layout.target),
      operator: layout.operator?.(system) ?? "<=",
      bonus: layout.bonus?.(actor, system) ?? 0,
    });
    return { name: nameOf(item), chance };
  });
}

const dieChanceOf = ({ chance }: Skill): DieChance | undefined => (chance === "unread" ? undefined : chance);

const byOdds = (a: DieChance, b: DieChance): number => b.chance / b.faces - a.chance / a.faces;

/** The die decides what a skill is: the same one is a chance in 6 in one game, and a thief's percentage in the next. */
function valuesOf(actor: ActorData, knack: Knack, layout: SkillItems): Found {
  const percentage = thiefSkillFor[knack];
  const isPercentage = (chance?: DieChance): boolean => percentage !== undefined && chance?.faces === 100;
  const skills = skillsOf(actor, knack, layout);
  const chancesOf = (percentages: boolean): DieChance[] => {
    const alike = skills.filter((skill) => isPercentage(dieChanceOf(skill)) === percentages);
    return skillsFor(knack, alike).flatMap((skill) => dieChanceOf(skill) ?? []);
  };
  const [best] = chancesOf(false)
    .concat(layout.base?.(actor, knack) ?? [])
    .sort(byOdds);
  return {
    ...(best && valuesFor(knack, best)),
    ...(percentage && { [percentage]: highest(chancesOf(true).map(({ chance }) => chance)) }),
  };
}

/** The best skill at disarming. A percentage that only repeats Find Traps is left out, so that typing that changes both. */
function removalOf(actor: ActorData, layout: SkillItems, findTraps: unknown): Found {
  const [best] = skillsOf(actor, "disarm", layout)
    .flatMap((skill) => dieChanceOf(skill) ?? [])
    .concat(layout.base?.(actor, "disarm") ?? [])
    .sort(byOdds);
  if (!best) return {};
  if (best.faces !== 100) return valuesFor("disarm", best);
  return best.chance === findTraps ? {} : { removeTraps: best.chance };
}

function gather(actor: ActorData, layout: SkillItems): Found {
  const found = Object.fromEntries(knacks.flatMap((knack) => Object.entries(valuesOf(actor, knack, layout))));
  return { ...found, ...removalOf(actor, layout, found.findTraps) };
}

const unreadOf = (actor: ActorData, knack: Knack, layout: SkillItems): UnreadSkill[] =>
  skillsOf(actor, knack, layout).flatMap(({ name, chance }) =>
    chance === "unread" ? [{ knack, name }] : [],
  );

/** The part of a reader that reads skills. */
export const skillItems = (layout: SkillItems): Pick<Reader, "gather" | "unread"> => ({
  gather: (actor) => gather(actor, layout),
  unread: (actor) => knacks.flatMap((knack) => unreadOf(actor, knack, layout)),
});

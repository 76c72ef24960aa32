import type { DieChance } from "../rules/character.js";
import { readChance, readNumber, retyped } from "../rules/typed-text.js";
import { isBlank } from "../rules/values.js";
import { chanceOn, type Operator } from "./chances.js";
import { textOf, unlessItThrows } from "./data.js";
import type { ActorData } from "./reader.js";

/** What a number or formula on an item comes to: 0 if it is blank, and NaN if it cannot be worked out. */
export function amountOf({ evaluate }: ActorData, item: unknown, value: unknown): number {
  if (isBlank(value)) return 0;
  if (typeof value === "number") return value;
  const amount =
    readNumber(value, { after: "[%+]" }) ?? unlessItThrows(() => evaluate?.(retyped(textOf(value)), item));
  return amount !== undefined && Number.isFinite(amount) ? amount : NaN;
}

/** A skill's roll as its sheet has it. */
export interface SkillRoll {
  formula: string;
  target: unknown;
  operator: Operator;
  /** What the system adds to the roll, besides the formula. */
  bonus: number;
}

/** One die, and what is added on either side of it. Basic Fantasy writes the target there too, as in "d6<3". */
const oneDie = /^(?:([^<>]+)\+)? ?1?d(\d+|%) ?(?:\[[^\]]*\] ?)?([+-][^<>]+)?(?:(?:cs)?([<>]=?)(.+))?$/i;

/** Undefined while the skill is not filled in, and "unread" if it is and its chance cannot be worked out. */
export function chanceOfRoll(
  actor: ActorData,
  skill: unknown,
  roll: SkillRoll,
): DieChance | "unread" | undefined {
  const amount = (value: unknown): number => amountOf(actor, skill, value);
  const [, before, die, after, written, writtenTarget] = oneDie.exec(retyped(roll.formula)) ?? [];
  const isWritten = written !== undefined && amount(roll.target) === 0;
  const target = isWritten ? writtenTarget : roll.target;
  const faces = die === "%" ? 100 : Number(die);
  // "1-2" is two faces, and no subtraction.
  const typed = readChance(target);
  const isTyped = typed && (typed.faces ?? faces) === faces;
  const needed = isTyped ? typed.chance : amount(target);
  if (!roll.formula || needed === 0) return undefined;
  const bonus = roll.bonus + amount(before) + amount(after?.replace(/^\+/, ""));
  const operator = isWritten ? (written as Operator) : roll.operator;
  const isSound = faces >= 2 && faces <= 100 && !Number.isNaN(bonus);
  return (isSound && chanceOn(faces, isTyped ? "<=" : operator, needed, bonus)) || "unread";
}

import type { Character, DieChance, Knack } from "./character.js";
import { chanceInSix, percentage, type Value } from "./field.js";
import { flawIn, thiefSkillFor } from "./own-chances.js";
import { readChance } from "./typed-text.js";

/** The chance for one activity, in any of its forms. Without `faces` it is a thief's percentage. */
export type TypedChance = Pick<DieChance, "chance"> & Partial<DieChance>;

/** "2", "1-2", "3 in 20" or "35%", as a character's values by path. A number alone is a chance in 6. */
export function readTypedChance(knack: Knack, typed: string): Map<string, Value> | undefined {
  const inSix = chanceInSix(knack).read(typed);
  if (inSix !== undefined) return new Map([[`inSix.${knack}`, inSix]]);
  const percent = /[%％]/.test(typed) ? percentage(knack).read(typed) : undefined;
  const skill = thiefSkillFor[knack];
  if (skill && percent !== undefined) return new Map([[skill, percent]]);
  const { chance = 0, faces } = readChance(percent === undefined ? typed : `${percent}/100`) ?? {};
  if (!faces) return undefined;
  return new Map([
    [`onDie.${knack}.faces`, faces],
    [`onDie.${knack}.chance`, chance],
  ]);
}

/** A skill at disarming as a character's values by path. It keeps a die that is given, and is otherwise a percentage. */
export function removalValues({ chance, faces = 100 }: TypedChance): Map<string, Value> {
  if (faces === 100) return new Map([["removeTraps", chance]]);
  return new Map([
    ["onDie.disarm.faces", faces],
    ["onDie.disarm.chance", chance],
  ]);
}

/** The form of an activity's chance that outranks the others that the character has. */
export function chanceFor(knack: Knack, character: Character): TypedChance | undefined {
  const skill = thiefSkillFor[knack];
  const percent = skill && character[skill];
  if (percent !== undefined) return { chance: percent };
  const onDie = flawIn(character, knack) ? undefined : character.onDie?.[knack];
  const inSix = character.inSix?.[knack];
  return onDie ?? (inSix === undefined ? undefined : { faces: 6, chance: inSix });
}

import type { Character, Impairment, Trait } from "../../character.js";
import { sum } from "../../roll-spec.js";

export const pointsPerLevel: Record<Trait, number> = {
  alertness: 5,
  acuteHearing: 2,
  acuteVision: 2,
  acuteTasteSmell: 2,
  oblivious: -5,
  nearsighted: -4,
  farsighted: -10,
  hardOfHearing: -2,
};

export const lostSensePoints = { blind: -50, deaf: -20, noTasteSmell: -5 };

/** The highest level of each, and the tech level from which aids make it cheaper. */
export const impairments: Record<Impairment, { cap: number; aidsFrom: number }> = {
  nearsighted: { cap: 5, aidsFrom: 5 },
  farsighted: { cap: 3, aidsFrom: 5 },
  hardOfHearing: { cap: 5, aidsFrom: 6 },
};

/** Low enough that no aid is taken for granted. */
export const ASSUMED_TECH_LEVEL = 3;

export const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] =>
  Object.keys(record) as Key[];

const isImpairment = (trait: Trait): trait is Impairment => trait in impairments;

export const levelOf = (character: Character, trait: Trait): number => character.traits?.[trait] ?? 0;

/** The corrected level applies while aids are worn. */
export function levelInPlay(character: Character, impairment: Impairment): number {
  const corrected = character.withoutAids ? undefined : character.corrected?.[impairment];
  return corrected ?? levelOf(character, impairment);
}

function levelPaidFor(character: Character, trait: Trait): number {
  const level = levelOf(character, trait);
  const { techLevel = ASSUMED_TECH_LEVEL, corrected } = character;
  if (!isImpairment(trait) || techLevel < impairments[trait].aidsFrom) return level;
  return (level + (corrected?.[trait] ?? level)) / 2;
}

export function pointsOf(character: Character): number {
  return sum([
    ...keysOf(pointsPerLevel).map((trait) => levelPaidFor(character, trait) * pointsPerLevel[trait]),
    ...keysOf(lostSensePoints).map((loss) => (character[loss] ? lostSensePoints[loss] : 0)),
  ]);
}

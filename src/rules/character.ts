import type { Race } from "./race.js";

export const senses = ["vision", "hearing", "tasteSmell"] as const;
export const targets = ["hiddenDoor", "secretDoor", "minorTrap", "majorTrap"] as const;
export const difficulties = ["easy", "moderate", "challenging", "difficult"] as const;

export type Sense = (typeof senses)[number];
export type Target = (typeof targets)[number];
export type Difficulty = (typeof difficulties)[number];

/** The GURPS disadvantages that spectacles or a hearing aid can correct. */
export type Impairment = "nearsighted" | "farsighted" | "hardOfHearing";
export type Trait =
  Impairment | "alertness" | "acuteHearing" | "acuteVision" | "acuteTasteSmell" | "oblivious";

/** What a game system may keep a chance of its own for. */
export const knacks = ["listen", "doors", "traps"] as const;

export type Knack = (typeof knacks)[number];

/** What may have a chance on a die of its own. Disarming has no chance in 6, since not everyone may try it. */
export const dieActivities = [...knacks, "disarm"] as const;

export type DieActivity = (typeof dieActivities)[number];

/** Succeeds at or under `chance`, on a die with so many faces. */
export interface DieChance {
  faces: number;
  chance: number;
}

/** The perceiver. A rule set assumes an ordinary value for whatever it needs and is not given. */
export interface Character {
  race?: Race;
  level?: number;
  int?: number;
  wis?: number;
  iq?: number;
  ht?: number;
  techLevel?: number;
  /** Perception in GURPS fourth edition. */
  per?: number;
  /** A fourth-edition sheet's own figure for each sense, with its traits already counted. */
  senses?: Partial<Record<Sense, number>>;
  /** A thief's percentage, as on the sheet. */
  hearNoise?: number;
  /** A thief's percentage, as on the sheet. */
  findTraps?: number;
  /** A thief's percentage for disarming, where it differs from `findTraps`. */
  removeTraps?: number;
  /** The level of the GURPS skill Traps. */
  trapsSkill?: number;
  /** 0, 1 or 2; absent until rolled. */
  keenEars?: number;
  /** The 2d6 roll behind the Perception score. */
  perceptionBase?: number;
  /** A final Perception score, which overrides the roll and the tables. */
  perception?: number;
  /** A Palladium O.C.C. or R.C.C. bonus. */
  classBonus?: number;
  /** A chance in 6 of noticing a hidden door in passing, in place of the racial one. */
  passing?: number;
  deaf?: boolean;
  blind?: boolean;
  noTasteSmell?: boolean;
  /** The GM's secret: the character hears nothing at doors. */
  hearingLoss?: boolean;
  /** Never changes a chance: it bars a 1e attempt and muffles a 2e one. */
  helmet?: boolean;
  traits?: Partial<Record<Trait, number>>;
  /** Levels with aids. */
  corrected?: Partial<Record<Impairment, number>>;
  withoutAids?: boolean;
  /** Skill levels. */
  observation?: Partial<Record<Sense, number>>;
  /** A game system's own chances in 6. */
  inSix?: Partial<Record<Knack, number>>;
  /** Its chances on any other die, each of which replaces the chance in 6, and its skill at disarming. */
  onDie?: Partial<Record<DieActivity, DieChance>>;
  /** The character's own chance finds no minor trap, as in B/X: that takes a thief's `findTraps`. */
  roomTrapsOnly?: boolean;
}

export interface Situation {
  /** Positive helps. One step is one pip on a d20, 3d6 or d6, and 5 points on a d100. */
  modifier?: number;
  /** Vision unless given. Listening always uses hearing. */
  sense?: Sense;
  /** What a search is read against: a secret door unless given. */
  target?: Target;
  difficulty?: Difficulty;
  /** The perceiver's own relevant skill, as a Palladium percentage. */
  skill?: number;
  /** The opponent's skill: a percentage in Palladium, a level in GURPS. */
  opposingSkill?: number;
  /** Within three feet. */
  close?: boolean;
  /** Earlier tries at the same place. */
  retries?: number;
  /** The GURPS penalty to vision, from 0 to 9. */
  darkness?: number;
  /** Listening with no door in between. */
  inTheOpen?: boolean;
}

import type { Character, Situation } from "./character.js";
import type { Field } from "./field.js";
import type { RollSpec, Term } from "./roll-spec.js";

export const tasks = ["listen", "search", "notice", "disarm"] as const;
export const clarities = ["clear", "muffled", "distorted"] as const;
export const questions = ["number", "race", "nature", "direction", "movement", "conversation"] as const;

export type Task = (typeof tasks)[number];
type Clarity = (typeof clarities)[number];
export type Question = (typeof questions)[number];

/** Rolls one die for each number of faces. */
export type Roller = (faces: readonly number[]) => Promise<number[]>;

export interface RollInput {
  task: Task;
  character: Character;
  situation: Situation;
  /** The GM's modifiers, in steps. */
  modifiers: Term[];
}

/** What is going on around a listener. None of it changes the odds, and the player knows all of it. */
export interface Surroundings {
  helmet: boolean;
  shutDoor: boolean;
  noisy?: boolean;
  echoes?: boolean;
  /** The GM's own choice. */
  clarity?: Clarity;
}

/** A value that a character rolls once, at their first attempt ever. */
export interface FirstTimeRoll {
  path: string;
  value: number;
  rolls: number[];
}

/** How much a turn of searching covers, and how long one object takes. */
export interface Pace {
  wallFeet: number;
  floorSquareFeet: number;
  objectTakes: "round" | "turn";
}

export const DEFAULT_PACE: Pace = { wallFeet: 20, floorSquareFeet: 400, objectTakes: "round" };

/** How one rule set plays one task. Without any of the optional limits, retries are free. */
export interface TaskRules {
  rollSpec(input: RollInput): RollSpec;
  /** The character's inputs, where they are not those of the rule set. */
  fields?: Field[];
  /** What the dialog asks for, besides a modifier. */
  inputs?: Field[];
  /** In a contest, the skill of someone who has none at sneaking, where that is not 0. */
  untrainedSneak?: number;
  /** A translation key, if no attempt may be made. */
  barredReason?(surroundings: Surroundings): string | undefined;
  /** So many attempts, wherever they are made, and then so many rounds of rest. */
  strain?: { attempts: number; restRounds: number };
  /** One attempt per character and place. */
  oneTry?: boolean;
  /** With `oneTry`: after so many hours it may be tried again. */
  againAfterHours?: number;
  /** For a search, where it is not `DEFAULT_PACE`. */
  pace?: Pace;
  /** After a failure the place stays silent until conditions improve, as by coming this much closer. */
  lockout?: { closerFeet: number };
  clarity?(surroundings: Surroundings): Clarity;
  /** After a success, each further check may answer one question. */
  followUps?: boolean;
  firstTimeRoll?(character: Character, roll: Roller): Promise<FirstTimeRoll | undefined>;
}

/** `problems` holds translation keys for broken rules. A lost sense is null. */
export type Derived = Record<string, number | null | string[]> & { problems: string[] };

/** How a derived value is shown. The editor shows all; the sheet only those marked. */
export interface Figure {
  key: string;
  format?: "percent" | "signed" | "signedPercent" | "factor";
  onSheet?: boolean;
  /** It gets no column in the party's table, only a remark on a character for whom it is not the usual value. */
  minor?: boolean;
}

export interface RuleSet {
  /** The character's inputs, in the editor's order. */
  fields: Field[];
  tasks: Partial<Record<Task, TaskRules>>;
  /** The rule set that plays the tasks that this one lacks, and searches unless the GM chooses otherwise. */
  companion?: RuleSet;
  /** Elves notice hidden doors in passing, unless the GM chooses otherwise. */
  passingDoors?: true;
  /** A trap's chance in 6 of going off, where that is not certain. */
  springs?: number;
  derive(character: Character): Derived;
  figures: Figure[];
  /** Figures that only some characters have, which are no part of `derive`. */
  extraFigures?(character: Character): (Figure & { value: number })[];
}

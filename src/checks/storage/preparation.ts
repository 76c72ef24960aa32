import { sides } from "../../map/door.js";
import { readLength } from "../../map/scale.js";
import type { Difficulty } from "../../rules/character.js";
import { bonus, chanceInSix, choice, toggle } from "../../rules/field.js";
import { fields } from "../../rules/fields.js";
import type { Readable } from "../../rules/values.js";
import { fieldByField, type Format } from "./format.js";
import { shortened } from "./text.js";

export const traps = ["minorTrap", "majorTrap"] as const;
export const marks = ["resting", "alerted", "silent"] as const;

/** An object may hold one secret of each of these. */
export const sorts = ["door", "trap", "cache", "clue"] as const;
export type Sort = (typeof sorts)[number];

/** A name and a note, which only GMs see, and what its finder is told. */
export const captions = ["name", "note", "words"] as const;

/** What the GM has said of one secret. */
export interface Particulars extends Partial<Record<(typeof captions)[number], string>> {
  modifier?: number;
  /** Replaces the modifier for someone at the back of a door. */
  backModifier?: number;
  difficulty?: Difficulty;
}

interface PreparedSound {
  text?: string;
  illusory?: boolean;
  /** It is heard instead of the creatures, not along with them. */
  replaces?: boolean;
}

/**
 * What the GM has noted on a wall, token, tile or region. It names nothing outside its scene, so it survives any copy.
 * Its captions are those of its first secret, and its modifiers and difficulty the default for all of them.
 */
export interface Preparation extends Particulars, Partial<Record<(typeof marks)[number], boolean>> {
  /** This token or tile is a door. */
  door?: boolean;
  /** This secret door is merely concealed. */
  concealed?: boolean;
  /** This door was secret, so its modifier and difficulty were for finding it. */
  revealed?: boolean;
  trap?: (typeof traps)[number];
  /** The trap's chance in 6 of going off. */
  springs?: number;
  /** It is a hiding place. */
  cache?: boolean;
  clue?: boolean;
  /** The id of the door that the clue opens. */
  opens?: string;
  /** What is said of one secret alone. */
  own?: Partial<Record<Sort, Particulars>>;
  /** Nothing is to be guessed from its name, type or flags. */
  notSecret?: boolean;
  /** The ids of what disarming has switched off, with spaces between. */
  switchedOff?: string;
  /** The door's true width, in feet. */
  width?: number;
  front?: PreparedSound;
  back?: PreparedSound;
}

export const isMarked = ({ door, trap, cache, clue }: Preparation): boolean =>
  Boolean(door || trap || cache || clue);

export const freeText = (path: string): Readable => ({
  path,
  read: (value) => (typeof value === "string" ? shortened(value) : undefined),
});

export const backModifierField = bonus("backModifier");
export const springsField = chanceInSix("springs");

const width: Readable = {
  path: "width",
  read: (value) =>
    typeof value === "string" ? readLength(value) : typeof value === "number" ? value : undefined,
};

const particulars = [...captions.map(freeText), fields.modifier, backModifierField, fields.difficulty];

export const preparationFormat: Format<Preparation> = {
  upgrades: [],
  read: fieldByField([
    ...["door", "concealed", "cache", "clue", "revealed", "notSecret", ...marks].map(toggle),
    ...particulars,
    ...sorts.flatMap((sort) => particulars.map(({ path, read }) => ({ path: `own.${sort}.${path}`, read }))),
    choice("trap", traps),
    springsField,
    freeText("opens"),
    freeText("switchedOff"),
    width,
    ...sides.flatMap((side) => [
      freeText(`${side}.text`),
      toggle(`${side}.illusory`),
      toggle(`${side}.replaces`),
    ]),
  ]),
};

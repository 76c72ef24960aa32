import { sides } from "../../map/door.js";
import { readLength } from "../../map/scale.js";
import type { Difficulty } from "../../rules/character.js";
import { choice, toggle } from "../../rules/field.js";
import { fields } from "../../rules/fields.js";
import type { Readable } from "../../rules/values.js";
import { shortened } from "./text.js";
import { fieldByField, type Format } from "./format.js";

export const traps = ["minorTrap", "majorTrap"] as const;
export const marks = ["resting", "alerted", "silent"] as const;

/** A name and a note, which only GMs see, and what its finder is told. */
export const captions = ["name", "note", "words"] as const;

interface PreparedSound {
  text?: string;
  illusory?: boolean;
  /** It is heard instead of the creatures, not along with them. */
  replaces?: boolean;
}

/** What the GM has noted on a wall, token or tile. It names nothing else, so it survives any copy. */
export interface Preparation
  extends
    Partial<Record<(typeof marks)[number], boolean>>,
    Partial<Record<(typeof captions)[number], string>> {
  /** This token or tile is a door. */
  door?: boolean;
  /** This secret door is merely concealed. */
  concealed?: boolean;
  /** It is a hiding place. */
  cache?: boolean;
  /** This door was secret, so its modifier and difficulty were for finding it. */
  revealed?: boolean;
  trap?: (typeof traps)[number];
  modifier?: number;
  difficulty?: Difficulty;
  /** The door's true width, in feet. */
  width?: number;
  front?: PreparedSound;
  back?: PreparedSound;
}

export const isMarked = ({ door, trap, cache }: Preparation): boolean => Boolean(door || trap || cache);

export const freeText = (path: string): Readable => ({
  path,
  read: (value) => (typeof value === "string" ? shortened(value) : undefined),
});

const width: Readable = {
  path: "width",
  read: (value) =>
    typeof value === "string" ? readLength(value) : typeof value === "number" ? value : undefined,
};

export const preparationFormat: Format<Preparation> = {
  upgrades: [],
  read: fieldByField([
    ...["door", "concealed", "cache", "revealed", ...marks].map(toggle),
    ...captions.map(freeText),
    choice("trap", traps),
    fields.modifier,
    fields.difficulty,
    width,
    ...sides.flatMap((side) => [
      freeText(`${side}.text`),
      toggle(`${side}.illusory`),
      toggle(`${side}.replaces`),
    ]),
  ]),
};

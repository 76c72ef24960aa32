import { sides } from "../../map/door.js";
import { readLength } from "../../map/scale.js";
import type { Difficulty } from "../../rules/character.js";
import { choice, toggle } from "../../rules/field.js";
import { fields } from "../../rules/fields.js";
import type { Readable } from "../../rules/values.js";
import { shortened } from "../text.js";
import { fieldByField, type Format } from "./format.js";

export const traps = ["minorTrap", "majorTrap"] as const;
export const marks = ["resting", "alerted", "silent"] as const;

export interface PreparedSound {
  text?: string;
  illusory?: boolean;
  /** It is heard instead of the creatures, not along with them. */
  replaces?: boolean;
}

/** What the GM has noted on a wall, token or tile. It names nothing else, so it survives any copy. */
export interface Preparation extends Partial<Record<(typeof marks)[number], boolean>> {
  /** This token or tile is a door. */
  door?: boolean;
  /** This secret door is merely concealed. */
  concealed?: boolean;
  trap?: (typeof traps)[number];
  modifier?: number;
  difficulty?: Difficulty;
  /** The door's true width, in feet. */
  width?: number;
  front?: PreparedSound;
  back?: PreparedSound;
}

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
    ...["door", "concealed", ...marks].map(toggle),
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

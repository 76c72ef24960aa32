import * as is from "banditypes";
import { difficulties } from "../rules/character.js";
import { fields } from "../rules/fields.js";
import { isBlank } from "../rules/values.js";
import { format } from "./stored.js";
import { Refusal } from "./words.js";

export const MAX_TEXT = 500;

export function withinLimit(text: string): string {
  if (text.length > MAX_TEXT)
    throw new Refusal("KEENEARS.Refusal.tooLong", { limit: MAX_TEXT, length: text.length });
  return text.trim();
}

export const traps = ["minorTrap", "majorTrap"] as const;
export const marks = ["resting", "alerted", "silent"] as const;

/** Flags merge, so a value is cleared by storing null, or the "" of an empty form field. */
const clearable =
  <T>(schema: is.Cast<T>): is.Cast<T | undefined> =>
  (raw) =>
    isBlank(raw) ? undefined : schema(raw);

const flag = clearable(is.boolean());

const sound = clearable(
  is.object({
    text: clearable(is.string()),
    illusory: flag,
    /** It is heard instead of the creatures, not along with them. */
    replaces: flag,
  }),
);

/** What the GM has noted on a wall, token or tile. It names nothing else, so it survives any copy. */
export const preparationSchema = is.object({
  v: format,
  /** This token or tile is a door. */
  door: flag,
  /** This secret door is merely concealed. */
  concealed: flag,
  trap: clearable(is.enums(traps)),
  modifier: clearable((raw) => is.number()(fields.modifier.read(raw))),
  difficulty: clearable(is.enums(difficulties)),
  /** The door's true width, in feet. */
  width: clearable(is.number()),
  front: sound,
  back: sound,
  resting: flag,
  alerted: flag,
  silent: flag,
});

export type Preparation = Omit<is.Infer<typeof preparationSchema>, "v">;

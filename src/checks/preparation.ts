import { difficulties } from "../rules/character.js";
import { fields } from "../rules/fields.js";
import { isBlank } from "../rules/values.js";
import { format } from "./stored.js";
import { Refusal } from "./words.js";

export const MAX_TEXT = 500;

/** A hint may join several texts. */
export const MAX_HINT = 2000;

export function withinLimit(text: string, limit = MAX_TEXT): string {
  if (text.length > limit) throw new Refusal("KEENEARS.Refusal.tooLong", { limit, length: text.length });
  return text.trim();
}

/** For what we did not take in and so cannot refuse, such as a token's name. */
export const shortened = (text: string, limit = MAX_TEXT): string =>
  text.length > limit ? `${text.slice(0, limit - 1).trimEnd()}…` : text;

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
    text: clearable(is.string().map((text) => shortened(text))),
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

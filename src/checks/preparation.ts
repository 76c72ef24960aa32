import * as v from "valibot";
import { difficulties } from "../rules/character.js";
import { fields } from "../rules/fields.js";
import { isBlank } from "../rules/values.js";
import { format } from "./stored.js";

export const MAX_TEXT = 500;

export const traps = ["minorTrap", "majorTrap"] as const;
export const marks = ["resting", "alerted", "silent"] as const;

/** Flags merge, so a value is cleared by storing null, or the "" of an empty form field. */
const clearable = <T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T | undefined> =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (isBlank(value) ? undefined : value)),
    v.optional(schema),
  );

const flag = v.optional(clearable(v.boolean()));

const sound = v.optional(
  v.object({
    text: v.optional(clearable(v.string())),
    illusory: flag,
    /** It is heard instead of the creatures, not along with them. */
    replaces: flag,
  }),
);

/** What the GM has noted on a wall, token or tile. It names nothing else, so it survives any copy. */
export const preparationSchema = v.object({
  v: format,
  /** This token or tile is a door. */
  door: flag,
  /** This secret door is merely concealed. */
  concealed: flag,
  trap: v.optional(clearable(v.picklist(traps))),
  modifier: v.optional(clearable(v.pipe(fields.modifier.schema, v.transform(Number)))),
  difficulty: v.optional(clearable(v.picklist(difficulties))),
  /** The door's true width, in feet. */
  width: v.optional(clearable(v.pipe(v.number(), v.minValue(0)))),
  front: sound,
  back: sound,
  resting: flag,
  alerted: flag,
  silent: flag,
});

export type Preparation = Omit<v.InferOutput<typeof preparationSchema>, "v">;

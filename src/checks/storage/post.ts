import * as v from "valibot";
import { peoples, soundKinds } from "../../bestiary/index.js";
import { compassPoints } from "../../map/geometry.js";
import { clarities } from "../../rules/rule-set.js";
import { ambiences } from "../kinds/listen/ambience.js";
import { amount, flag, text } from "./format.js";
import { phraseSchema } from "./phrase.js";
import { marks } from "./preparation.js";

export const conditions = [
  "asleep",
  "unconscious",
  "dead",
  "silenced",
  "petrified",
  "paralysed",
  "down",
] as const;

const direction = v.picklist(compassPoints);

/** As sound travels. The distance is in the card's unit. */
const bearing = { distance: v.number(), feet: amount, direction };

const nearbySchema = v.object({
  id: v.string(),
  name: v.string(),
  ...bearing,
  kind: v.picklist(soundKinds),
  people: v.optional(v.picklist(peoples)),
  size: v.optional(v.picklist(["tiny", "small", "medium", "large", "huge"])),
  swarm: flag,
  /** Since the last listen at the same place. */
  moving: v.optional(v.picklist(["coming", "going"])),
  /** The GM's own words for it. */
  sound: text,
  /** Why it makes no sound, if it makes none. */
  silent: v.optional(v.picklist(["undead", "bugbear", "sneaking", ...conditions, ...marks])),
  stealth: amount,
});

const ambientSchema = v.object({
  id: v.string(),
  name: v.string(),
  ...bearing,
  kind: v.picklist(ambiences),
  /** The GM has worked it into the hint. */
  used: flag,
});

/** A door's far side, or an open spot: what can be heard there, and what listeners would be told. */
export const postSchema = v.object({
  /** The same for every listen from one side of a door, or from one spot. */
  place: text,
  /** Absent for an open spot. */
  door: v.optional(v.object({ name: text, note: text, direction })),
  clarity: v.optional(v.picklist(clarities)),
  nearby: v.array(nearbySchema),
  ambient: v.optional(v.array(ambientSchema)),
  /** What the GM has the listeners hear in place of what is there. */
  bluff: v.optional(v.array(nearbySchema)),
  prepared: v.optional(v.object({ text, illusory: flag, replaces: flag })),
  /** Picks the sentences. */
  variant: v.number(),
  hint: phraseSchema,
  /** The GM wrote the hint. */
  own: flag,
});

export type ListeningPost = v.InferOutput<typeof postSchema>;
export type Nearby = v.InferOutput<typeof nearbySchema>;
export type AmbientSound = v.InferOutput<typeof ambientSchema>;

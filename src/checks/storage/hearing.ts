import * as v from "valibot";
import { peoples, soundKinds } from "../../bestiary/index.js";
import { compassPoints } from "../../map/geometry.js";
import { clarities } from "../../rules/rule-set.js";
import { amount, flag, text } from "./format.js";
import { phraseSchema } from "./phrase.js";
import { marks } from "./preparation.js";

export const ambiences = [
  "drip",
  "water",
  "fire",
  "wind",
  "chant",
  "crowd",
  "music",
  "machine",
  "other",
] as const;

export type Ambience = (typeof ambiences)[number];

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
const bearing = { distance: v.number(), feet: v.number(), direction };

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

/** What can be heard from one side of a door, or from where someone stands, and what listeners would be told. */
export const hearingSchema = v.object({
  /** The same for every listen from one side of a door, or from one position. */
  place: text,
  /** Absent in the open. */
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

export type Hearing = v.InferOutput<typeof hearingSchema>;
export type Nearby = v.InferOutput<typeof nearbySchema>;
export type AmbientSound = v.InferOutput<typeof ambientSchema>;

/** "unknown" is the generic sound, for a creature of which nothing is understood. */
export const soundKinds = [
  "wings",
  "skittering",
  "slithering",
  "oozing",
  "hooves",
  "clanking",
  "hissing",
  "rushing",
  "chatter",
  "rustling",
  "guttural",
  "beasts",
  "huge",
  "unknown",
  "eerie",
  "voices",
  "splashing",
] as const;

export type SoundKind = (typeof soundKinds)[number];

export const speaks = (sound: SoundKind = "unknown"): boolean =>
  ["voices", "guttural", "chatter", "hissing"].includes(sound);

/** Whom a listener can know by their speech. */
export const peoples = [
  "hobgoblins",
  "goblins",
  "kobolds",
  "orcs",
  "gnolls",
  "ogres",
  "trolls",
  "lizardfolk",
  "halflings",
  "gnomes",
  "dwarves",
  "elves",
  "humans",
] as const;

export type People = (typeof peoples)[number];

export const sizes = ["tiny", "small", "medium", "large", "huge"] as const;

export type Size = (typeof sizes)[number];

export interface Description {
  /** The token's. */
  name: string;
  actorName?: string;
  race?: string;
  /** The sheet's own words. */
  creatureType?: string;
  /** The sheet's or the token's. */
  size?: Size;
  /** The GM's interface language, which only breaks ties between languages. */
  language?: string;
}

export interface Nature {
  sound: SoundKind;
  size?: Size;
  /** For speakers only, and never for a shape-changer. */
  people?: People;
  /** Why the first edition never lets it be heard. */
  silent?: "undead" | "bugbear";
  swarm?: boolean;
  /** What it is to a party that has it along, unless it is a person. */
  keptAs?: "animal" | "vehicle" | "summoned";
  /** Whether the token's name itself suggests a creature, as "Bear" does and "Bear trap" does not. */
  known: boolean;
}

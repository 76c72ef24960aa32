import type { RuleSetId } from "../rules/catalogue.js";
import type { Character, Knack } from "../rules/character.js";
import type { Race } from "../rules/race.js";

/** An actor as plain data. Nothing is known of its shape below this level. */
export interface ActorData {
  name: string;
  type: string;
  system: unknown;
  /** Each has a `name`, `type` and `system`, and an `id` or `_id`, if all is well. */
  items: readonly unknown[];
  statuses: readonly string[];
  /** False for stored data, in which what the system derives at run time is missing or stale. */
  live: boolean;
  /** Looks up the name of a document that the actor refers to, such as an item in a compendium. */
  nameOf?: (uuid: string) => string | undefined;
  /** Works out a formula of one of the actor's items. Undefined, or an error, if it has dice or makes no sense. */
  evaluate?: (formula: string, item: unknown) => number | undefined;
}

/** A skill on the sheet whose chance could not be worked out. */
export interface UnreadSkill {
  knack: Knack;
  name: string;
}

/** "down" is at so few hit points that the creature is out of action. */
export type Condition = "asleep" | "unconscious" | "dead" | "silenced" | "petrified" | "paralysed" | "down";

/** All that Keen Ears learns from an actor. What the sheet lacks is left out. */
export interface SheetData {
  character: Character;
  conditions: Condition[];
  /** The system's own words for the kind of creature, in lower case: "undead", "humanoid goblinoid". */
  creatureType?: string;
  size?: "tiny" | "small" | "medium" | "large" | "huge";
  /** Prowl or Stealth: a percentage in Palladium, a level in GURPS. */
  stealth?: number;
  /** The sheet's word for its race, if that is a slip or two away from a race that the rules know. */
  misspelt?: { text: string; race: Race };
  unread?: UnreadSkill[];
}

/** Looks up a setting of the game system's, which may not exist. */
export type SystemSetting = (key: string) => unknown;

/** Where a value is found: a path below the actor's `system`, or a function, which is free to throw. */
export type Source = string | ((actor: ActorData) => unknown);

/** Values as a sheet holds them, by the path of a character's field, or "creatureType", "size" or "stealth". */
export type Found = Record<string, unknown>;

/** What Keen Ears knows about one game system. */
export interface Reader {
  /**
   * By the path of a character's field, or "creatureType", "size" or "stealth". A source gives whatever
   * the sheet holds: `readActor` converts it, and drops it if it is blank or makes no sense.
   */
  sources: Record<string, Source>;
  /** More values by path, for those that one pass over a list finds together. */
  gather?: (actor: ActorData) => Found;
  /** The skills that `sources` and `gather` had to pass over, though they are filled in. */
  unread?: (actor: ActorData) => UnreadSkill[];
  /** The hit points at which a creature is down, given its maximum, where that is not 0. */
  downAt?: (max: number) => number;
  /** The id of a status that is the system's own word for unconscious. */
  unconscious?: RegExp;
  /** The rules that suit the system, where they are not AD&D 1e. */
  rules?: (setting: SystemSetting) => RuleSetId;
  /** Selects the element of the sheet after which our field goes. In a list, the first in the page wins. */
  anchor?: string;
}

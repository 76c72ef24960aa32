import type { FloorPlan, Levels, TokenPosition } from "../map/floor-plan.js";
import type { Shape } from "../map/shape.js";
import type { RuleSetId } from "../rules/catalogue.js";
import type { Character } from "../rules/character.js";
import type { Ledger } from "./ledger/ledger.js";
import type { Preparation } from "./preparation.js";
import type { Fault, Stored } from "./stored.js";

export const featureTypes = ["Wall", "Token", "Tile"] as const;

/** A door or a trap, or both. */
export interface Feature {
  id: string;
  type: (typeof featureTypes)[number];
  /** Walls and tiles have none. */
  name?: string;
  shape: Shape;
  levels: Levels;
  door: boolean;
  /** The id of the wall's door that this marker lies on. */
  standsFor?: string;
  open: boolean;
  /** Players cannot see it: a secret door, or a hidden token or tile. */
  hidden: boolean;
  preparation: Preparation;
}

/** Someone who can make a check. */
export interface Member {
  /** The token's id, unless a party token stands in for the character. */
  id: string;
  /** Names the character's ledger: the actor's id if the token is linked, else the token's. */
  key: string;
  actorUuid: string;
  name: string;
  stance: TokenPosition;
  /** A player character or a henchman. */
  party: boolean;
  character: Character;
  /** "asleep", "unconscious", "dead" or "silenced". */
  conditions: readonly string[];
  stealth?: number;
  ledger: Stored<Ledger>;
  /** Their latest listens on any scene, since strain goes with the listener. */
  listens: Ledger["listens"];
}

/** Someone who might be heard. */
export interface Creature {
  id: string;
  name: string;
  actorName?: string;
  race?: string;
  stance: TokenPosition;
  party: boolean;
  /** Why it makes no sound, if it makes none. */
  silent?: string;
  creatureType?: string;
  size?: string;
  /** The GM's own words for it. */
  sound?: string;
  stealth?: number;
}

export interface Settings {
  rules: RuleSetId;
  roundSeconds: number;
  turnSeconds: number;
  earshotFeet: number;
}

export interface Moment {
  worldTime: number;
  /** The real date, in minutes since 1970. */
  date: number;
  clockRuns: boolean;
}

/** All that a check needs to know of the world, as plain data. */
export interface Snapshot extends FloorPlan, Settings, Moment {
  sceneId: string;
  sceneName: string;
  features: Feature[];
  members: Member[];
  /** At least those who might be within earshot of the members. */
  creatures: Creature[];
  /** Stored data that was passed over. */
  faults: { name: string; fault: Fault }[];
}

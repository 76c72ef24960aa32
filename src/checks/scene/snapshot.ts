import type { FloorPlan, Height, TokenPosition } from "../../map/floor-plan.js";
import type { Point } from "../../map/geometry.js";
import type { Shape } from "../../map/shape.js";
import type { RuleSetId } from "../../rules/catalogue.js";
import type { Character } from "../../rules/character.js";
import type { NamedFault } from "../storage/card.js";
import type { Stored } from "../storage/format.js";
import type { conditions, Nearby } from "../storage/hearing.js";
import type { History, Listen } from "../storage/history.js";
import type { marks, Preparation } from "../storage/preparation.js";
import type { SecretEvents, UnseenReason } from "../storage/secrets.js";

/** A wall, token, tile or region. */
export interface SceneObject extends Height {
  /** What it is stored under. A door keeps this when its wall is drawn again. */
  id: string;
  /** The id that such a door's wall has now. */
  redrawnAs?: string;
  /** That wall runs the other way, so its front is stored as its back. */
  turned?: boolean;
  type: "Wall" | "Token" | "Tile" | "Region";
  /** For GMs alone. */
  name?: string;
  shape: Shape;
  image?: string;
}

/** What can fire a trap without us: a tile of Monk's Active Tiles, or one of a region's behaviors. */
export interface Switch {
  id: string;
  name: string;
  on: boolean;
  /** Disarming the trap turns it off. */
  disarms: boolean;
}

/** A door, or anything that holds a secret. */
export interface DoorOrTrap extends SceneObject {
  door: boolean;
  /** The id of the wall's door that this marker lies on, or that this is another leaf of. */
  standsFor?: string;
  /** The ids of a double door's other leaves. */
  leaves?: string[];
  open: boolean;
  /** Players cannot see it: a secret door, most regions, or a token or tile that is hidden, transparent or invisible. */
  hidden: boolean;
  /** What keeps a token or tile from their sight. */
  unseen?: UnseenReason[];
  preparation: Preparation;
  /** What its name, type or flags say that it is. */
  guess?: "majorTrap" | "cache";
  /** It is the token of an actor. */
  hasSheet?: boolean;
  switches?: Switch[];
  /** Monk's Active Tiles, or a region's behaviors, act by themselves when it is entered or opened. */
  firesItself?: boolean;
}

export const documentIdOf = ({ id, redrawnAs }: SceneObject): string => redrawnAs ?? id;

type Condition = (typeof conditions)[number];

/** Someone who can make a check. */
export interface SceneCharacter {
  /** The token's id, unless a party token stands in for the character. */
  id: string;
  /** Names the character's history: the actor's id if the token is linked, else the token's. */
  key: string;
  actorUuid: string;
  name: string;
  position: TokenPosition;
  /** A player character or a henchman. */
  party: boolean;
  /** One of the party's animals, mounts or summoned creatures. */
  animal?: boolean;
  values: Character;
  conditions: readonly Exclude<Condition, "down">[];
  stealth?: number;
  /** The UUIDs of the others who have been told of some secret, and share a player with this one. */
  toldWith?: string[];
  history: Stored<History>;
  /** Their latest listens on any scene, since strain goes with the listener. */
  listens: Listen[];
}

/** A character of a party token has that token's id before their own. */
export const tokenOf = (character: string): string => character.split(":")[0] ?? character;

/** Someone who might be heard. */
export interface Creature
  extends
    Pick<Nearby, "id" | "name" | "size" | "sound" | "stealth">,
    Pick<SceneCharacter, "position" | "party" | "values"> {
  conditions: readonly Condition[];
  /** A token may have no actor. */
  actorUuid?: string;
  actorName?: string;
  creatureType?: string;
  /** The GM's reason why it makes no sound. */
  mark?: (typeof marks)[number];
}

/** An ambient sound that is playing. */
export interface AmbientSource extends Height {
  id: string;
  /** For the GM alone: it may be the name of a file. */
  name: string;
  centre: Point;
  ignoresWalls: boolean;
}

export const passingChoices = ["auto", "concealed", "all", "off"] as const;

export const searchPaces = ["books", "quick"] as const;

/** One of the GM's, which may name its room. */
export interface MapNote extends Height {
  name: string;
  centre: Point;
}

export interface Settings {
  rules: RuleSetId;
  /** Other rules, for searching alone. */
  searchRules?: RuleSetId;
  /** Which hidden doors elves notice in passing. */
  passingDoors: (typeof passingChoices)[number];
  searchPace: (typeof searchPaces)[number];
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
  doorsAndTraps: DoorOrTrap[];
  secretEvents: SecretEvents;
  /** What players can see and so could pick to search; empty unless it is needed. */
  objects: SceneObject[];
  characters: SceneCharacter[];
  /** At least those who might be within earshot of the characters. */
  creatures: Creature[];
  /** Like the creatures, read only for a check that concerns earshot. */
  ambientSounds: AmbientSource[];
  /** Like the next, read only for a search of a room. */
  notes: MapNote[];
  /** By key, those of whoever is not among the characters. They may have left a search that others go on with. */
  otherHistories: [string, History][];
  /** Stored data that was passed over. */
  faults: NamedFault[];
}

/** A world as plain JSON. Documents keep the field names of Foundry's stored data (types: common/documents). */

export type Data = Record<string, unknown>;
export type Generation = 13 | 14;
export type Point = { x: number; y: number };
export type Box = Point & { width: number; height: number };
export type Source = { _id: string; name?: string; flags: Data };

/** `role` is 1 for a player, 3 for an assistant and 4 for a full GM. `character` is an actor's id. */
export type UserData = Source & { role: number; character?: string };
export type ItemData = { _id: string; name: string; type: string; system: Data };
type EffectData = {
  disabled?: boolean;
  statuses?: string[];
  changes?: { key: string; mode?: number; value: string }[];
  /** Where v14 keeps them (Foundry #13740). */
  system?: { changes: { key: string; type: string; value: string }[] };
};
export type ActorData = Source & {
  type: string;
  system: Data;
  items: ItemData[];
  effects: EffectData[];
  /** By user id or "default": 0 none, 1 limited, 2 observer, 3 owner. */
  ownership: Record<string, number>;
  prototypeToken: { actorLink: boolean; disposition: number };
};
type Threshold = Record<"light" | "sight" | "sound", number | null> & { attenuation: boolean };
export type WallData = Source & {
  c: [number, number, number, number];
  door: number;
  ds: number;
  sound: number;
  move: number;
  sight: number;
  dir?: number;
  threshold?: Partial<Threshold>;
  levels?: string[];
};
export type TokenData = Source &
  Box & {
    hidden: boolean;
    disposition: number;
    actorId: string | null;
    actorLink: boolean;
    delta: Data;
    texture?: { src: string | null };
    alpha?: number;
    elevation?: number;
    level?: string;
  };
export type Position = Box & { elevation: number; shape: number; level?: string };
export type Waypoint = Position & { action: string; checkpoint: boolean };
/** One leg of a move. `chain` has the ids of the legs before it. */
export type Movement = {
  id: string;
  chain: string[];
  origin: Position;
  destination: Position;
  passed: { waypoints: Waypoint[] };
  pending: { waypoints: Waypoint[] };
  constrained: boolean;
  constrainOptions: { ignoreWalls: boolean };
  /** The API's documentation has "hud", which the types lack. */
  method: "api" | "config" | "dragging" | "hud" | "keyboard" | "paste" | "undo";
};
export type TileData = Source &
  Box & {
    rotation: number;
    hidden: boolean;
    texture: { src: string | null; anchorX: number; anchorY: number };
    alpha?: number;
    elevation?: number;
    levels?: string[];
  };
export type SoundData = Source &
  Point & {
    elevation?: number;
    /** In the grid's units. */
    radius?: number;
    path?: string | null;
    walls?: boolean;
    hidden?: boolean;
    volume?: number;
    darkness?: { min?: number; max?: number };
    levels?: string[];
  };
export type BehaviorData = Source & { type: string; system: Data; disabled?: boolean };
/** A `rectangle` has a box, a `circle` or `ellipse` its centre and radii, and a `polygon` its flat `points`. */
export type ShapeData = Partial<Box> & {
  type: string;
  hole?: boolean;
  rotation?: number;
  radius?: number;
  radiusX?: number;
  radiusY?: number;
  points?: number[];
  /** Only v14's rectangle has them. */
  anchorX?: number;
  anchorY?: number;
};
export type RegionData = Source & {
  shapes: ShapeData[];
  behaviors: BehaviorData[];
  /** Types: CONST.REGION_VISIBILITY. */
  visibility?: number;
  /** Null is unbounded. */
  elevation?: { bottom?: number | null; top?: number | null; topInclusive?: boolean };
  /** Only v14 has these three. */
  levels?: string[];
  hidden?: boolean;
  ownership?: Record<string, number>;
};
export type Grid = { type: number; size: number; distance: number; units: string };
type LevelData = { _id: string; elevation: { bottom: number | null; top: number | null } };
export type NoteData = Point & { text: string; elevation?: number; page?: Data | null; entry?: Data | null };

export type SceneData = Source & {
  /** If no scene says that it is, the first is, unless it says that it is not. */
  active?: boolean;
  width: number;
  height: number;
  /** The margin on each side, as a share of the width or height. */
  padding?: number;
  grid: Grid;
  walls: WallData[];
  tokens: TokenData[];
  tiles: TileData[];
  sounds?: SoundData[];
  /** Only v14 has them. */
  levels?: LevelData[];
  environment?: { darknessLevel?: number };
  regions: RegionData[];
  notes: NoteData[];
};
export type MessageData = Source & {
  author: string;
  content: string;
  whisper: string[];
  timestamp: number;
  rolls: unknown[];
  speaker: { alias?: string };
  sound: string | null;
};
type CombatData = { _id: string; scene: string | null; started: boolean };

export type World = {
  /** The version of Foundry whose conventions the data follows. */
  generation: Generation;
  worldTime: number;
  settings: Data;
  users: UserData[];
  actors: ActorData[];
  /** Everybody starts on the first. */
  scenes: SceneData[];
  messages: MessageData[];
  combats: CombatData[];
  /** The index entries of compendium documents, by UUID. */
  compendium?: Record<string, { name: string }>;
};

export type Write = {
  type:
    | "Actor"
    | "Scene"
    | "Wall"
    | "Token"
    | "Tile"
    | "AmbientSound"
    | "Region"
    | "RegionBehavior"
    | "ChatMessage"
    | "Setting"
    | "Clock";
  action: "create" | "update" | "delete";
  id: string;
  /** Set for what a scene holds. With an Actor, `id` then names the unlinked token whose actor it is. */
  sceneId?: string;
  /** Set for a behavior, whose id a copy of its region shares. */
  regionId?: string;
  data: Data;
  /** What the writer passes on to every client's hook. */
  options?: Data;
  /** Set for an update that moves a token. */
  movement?: Movement;
};
export type LoggedWrite = Write & { user: string };

/** All that the server tells the page. */
export type Setup = {
  world: World;
  generation: Generation;
  system: string;
  theme: "light" | "dark";
  /** One frame for each of these user ids. */
  users: string[];
  /** The language of every frame, by default English. */
  language?: string;
  /** Overrides `language`, by user id. */
  languages?: Record<string, string>;
  /** How far each user's computer's clock is ahead of the server's, by user id. */
  skewMs?: Record<string, number>;
  /** Under a manual clock, timers of a second or more fire only when the table moves it. */
  clock?: "real" | "manual";
  /** Other installed modules, by id: whether each is active. None of their code runs, though a few bind keys. */
  modules?: Record<string, boolean>;
  /** Tokens that a GM starts with selected. */
  selected: string[];
  /** How each frame's sidebar starts: by default collapsed, as in Foundry. */
  sidebar?: "collapsed" | "expanded";
  /** Overrides the generation of actor sheet that the game system uses. */
  sheet?: "v1" | "v2";
  /** Paths of members to remove before `init`, such as "CONFIG.Canvas.doorControlClass". */
  without: string[];
  /** A script to run in each frame before the module loads. */
  beforeInit?: string;
  /** Makes unqueued dice repeatable. */
  seed?: number;
};

import { token } from "../world/builders.js";
import { tokenCentre, tokenSize } from "../world/geometry.js";
import { DEFAULT_LEVEL, legsOf, positionOf, type Stop } from "../world/movement.js";
import type {
  Data,
  Grid,
  Point,
  Position,
  NoteData,
  SceneData,
  SoundData,
  Source,
  TileData,
  TokenData,
  WallData,
  Write,
} from "../world/types.js";
import { Actor, actors } from "./actors.js";
import { documents, type Collection } from "./collection.js";
import { BaseDocument, expose, exposeWithDefaults, fillIn, send } from "./document.js";
import { isV14, setup, world } from "./link.js";
import { moveByScript, type ScriptOptions } from "./moves.js";
import { Region } from "./regions.js";
import { strict, strictTree } from "./strict.js";
import { me } from "./users.js";

/** What this user is looking at. */
export const view = { scene: null as Scene | null, selected: new Set<TokenDocument>() };

/** Types: PlaceablesLayer#controlled. Nothing here selects a wall, but a test can. */
export const wallsLayer = strict("canvas.walls", { controlled: [] as { document: WallDocument }[] });

/** What every placeable has. `scene-life.ts` fills it in. */
export const placeableMembers = {};

class CanvasDocument<S extends Source = Source> extends BaseDocument<S> {
  declare readonly parent: Scene;
  readonly #placeable = strict(`${this.documentName} placeable`, {
    ...placeableMembers,
    id: this.id,
    document: this,
  });

  /** Only the scene in view has placeables (assumed). */
  get object(): { document: CanvasDocument<S> } | null {
    return view.scene === this.parent ? this.#placeable : null;
  }
}

/** In v14 walls, tiles and sounds list their levels, and an empty set means all (types, v14 branch). */
function exposeLevels(document: CanvasDocument<WallData | TileData | SoundData>): void {
  if (isV14) Object.defineProperty(document, "levels", { get: () => new Set(document._source.levels) });
}

export class WallDocument extends CanvasDocument<WallData> {
  constructor(source: WallData, scene: Scene) {
    super("Wall", source, scene);
    expose(this, "c", "door", "ds", "sound", "move", "sight");
    // Types: WallDocument.Schema.
    exposeWithDefaults(this, {
      dir: 0,
      threshold: { light: null, sight: null, sound: null, attenuation: false },
    });
    exposeLevels(this);
  }
}

export class TileDocument extends CanvasDocument<TileData> {
  constructor(source: TileData, scene: Scene) {
    super("Tile", source, scene);
    // Types: TileDocument.Schema.
    fillIn(source, { elevation: 0, alpha: 1 });
    expose(this, "x", "y", "width", "height", "rotation", "hidden", "texture", "elevation", "alpha");
    exposeLevels(this);
    // Only v14 names a tile (types, v14 branch), and there the name may be undefined.
    if (!isV14) for (const owner of [this, source]) Reflect.deleteProperty(owner, "name");
  }
}

/** Types: NoteDocument.Schema. There are no journals here, so a note's `page` and `entry` are whatever its data holds. */
class NoteDocument extends CanvasDocument<NoteData & { _id: string; flags: Data }> {
  constructor(source: NoteData, index: number, scene: Scene) {
    super("Note", { _id: `note${index}`, flags: {}, ...source }, scene);
    expose(this, "x", "y");
    exposeWithDefaults(this, { text: "", elevation: 0, page: null, entry: null });
    exposeLevels(this);
  }
}

export class AmbientSoundDocument extends CanvasDocument<SoundData> {
  declare readonly radius: number;
  declare readonly hidden: boolean;

  constructor(source: SoundData, scene: Scene) {
    super("AmbientSound", source, scene);
    expose(this, "x", "y");
    // Types: AmbientSoundDocument.Schema.
    exposeWithDefaults(this, {
      elevation: 0,
      radius: 0,
      path: null,
      walls: true,
      hidden: false,
      volume: 0.5,
      darkness: { min: 0, max: 1 },
    });
    exposeLevels(this);
    // Only v14 names a sound (types, v14 branch), and there too the name may be undefined.
    if (!isV14) Object.defineProperty(this, "name", { value: undefined });
  }
}

/** Shorter than any in Foundry, since tests wait for it. */
const ANIMATION_MS = 30;

export class TokenDocument extends CanvasDocument<TokenData> {
  #synthetic?: Actor;
  #animation?: { from: Position; timer: number };

  constructor(source: TokenData, scene: Scene) {
    super("Token", source, scene);
    // Types: TokenDocument.Schema. Only v14's has a level.
    if (!isV14) delete source.level;
    fillIn(source, { ...positionOf(source, setup.generation), alpha: 1, texture: { src: null } });
    for (const field of Object.keys(this.#position) as (keyof Position)[])
      Object.defineProperty(this, field, { get: () => this.#position[field] });
    expose(this, "hidden", "alpha", "texture", "disposition", "actorLink", "actorId");
  }

  get #position(): Position {
    return this.#animation?.from ?? positionOf(this._source, setup.generation);
  }

  get actor(): Actor | null {
    const base = actors.get(this._source.actorId);
    if (!base || this._source.actorLink) return base ?? null;
    return (this.#synthetic ??= new Actor(base._source, this));
  }
  get isOwner(): boolean {
    return me.isGM || (this.actor?.isOwner ?? false);
  }

  /**
   * A token's own position, size, elevation and level follow its animation, while `_source` is already at the end
   * (Foundry #11122, #11411, #14111). Assumed: only a token in view is animated.
   */
  animateFrom(origin: Position): void {
    if (!this.object) return;
    clearTimeout(this.#animation?.timer);
    const timer = window.setTimeout(() => (this.#animation = undefined), ANIMATION_MS);
    this.#animation = { from: this.#animation?.from ?? origin, timer };
  }

  getSize(): { width: number; height: number } {
    return tokenSize(this._source, this.parent.grid);
  }
  /** Types: BaseToken#getCenterPoint. What `data` lacks is taken from the token. */
  getCenterPoint(data: Partial<Position> = {}): Point & { elevation: number } {
    const own = this.#position;
    const { x = own.x, y = own.y, width = own.width, height = own.height, elevation = own.elevation } = data;
    return { ...tokenCentre({ x, y, width, height }, this.parent.grid), elevation };
  }

  move(waypoints: Partial<Stop> | Partial<Stop>[], options: ScriptOptions = {}): Promise<boolean> {
    return moveByScript(this, [waypoints].flat(), options);
  }

  /** Assumed: an update of any part of the position has the action "walk" and the method "api". */
  protected override updateOf(data: Data): Write {
    const write = super.updateOf(data);
    const position = positionOf(this._source, setup.generation);
    if (!Object.keys(position).some((key) => key in data)) return write;
    const [movement] = legsOf(this._source, [{ ...position, ...data }], {}, setup.generation);
    return { ...write, movement };
  }
}

/** Types, v14 branch: Scene#levels and Level. The heights of the level that a scene starts with are assumed. */
function levelsIn({
  levels = [{ _id: DEFAULT_LEVEL, elevation: { bottom: 0, top: 20 } }],
}: SceneData): Collection<{ id: string }> {
  return documents("Scene.levels", levels, ({ _id, elevation }) =>
    strictTree("Level", { id: _id, elevation }),
  );
}

export class Scene extends BaseDocument<SceneData> {
  readonly grid: Grid = strict("Scene.grid", this.stored.grid);
  readonly walls: Collection<WallDocument>;
  readonly tokens: Collection<TokenDocument>;
  readonly tiles: Collection<TileDocument>;
  readonly sounds: Collection<AmbientSoundDocument>;
  readonly regions: Collection<Region>;
  readonly notes: Collection<NoteDocument>;

  constructor(source: SceneData) {
    super("Scene", source);
    this.walls = documents("Scene.walls", source.walls, (data) => new WallDocument(data, this));
    this.tokens = documents("Scene.tokens", source.tokens, (data) => new TokenDocument(data, this));
    this.tiles = documents("Scene.tiles", source.tiles, (data) => new TileDocument(data, this));
    this.sounds = documents(
      "Scene.sounds",
      source.sounds ?? [],
      (data) => new AmbientSoundDocument(data, this),
    );
    this.regions = documents("Scene.regions", source.regions, (data) => new Region(data, this));
    this.notes = documents(
      "Scene.notes",
      source.notes,
      (data) => new NoteDocument(data, source.notes.indexOf(data), this),
    );
    if (isV14) Object.defineProperty(this, "levels", { value: levelsIn(source) });
  }

  /** Types: Scene.Dimensions, which include the padding. That it is rounded up to whole squares is assumed. */
  get dimensions(): { width: number; height: number } {
    const { width, height, padding = 0.25, grid } = this._source;
    const padded = (length: number): number =>
      length + 2 * Math.ceil((padding * length) / grid.size) * grid.size;
    return strict("Scene.dimensions", { width: padded(width), height: padded(height) });
  }

  /** Types: Scene.EnvironmentSchema. */
  get environment(): { darknessLevel: number } {
    return strict("Scene.environment", { darknessLevel: this._source.environment?.darknessLevel ?? 0 });
  }

  /** Tokens only, each with its `_id`. */
  async createEmbeddedDocuments(type: "Token", entries: (Data & { _id: string })[]): Promise<unknown[]> {
    for (const entry of entries) {
      const data = token(entry._id, null, 0, 0, entry);
      await send({ type, action: "create", id: entry._id, sceneId: this.id, data });
    }
    return entries.map((entry) => this.tokens.get(entry._id));
  }
}

export const scenes = documents("game.scenes", world.scenes, (source) => new Scene(source));

/** Types: Scenes#active. */
export function activeScene(): Scene | undefined {
  const [first] = scenes.contents;
  return (
    scenes.find(({ _source }) => _source.active) ?? (first?._source.active === false ? undefined : first)
  );
}
Object.defineProperty(scenes, "active", { get: activeScene });

export const combats = documents("game.combats", world.combats, ({ _id, started, scene }) =>
  strict("Combat", { id: _id, started, scene: scenes.get(scene) ?? null }),
);

export function documentByUuid(uuid: string): BaseDocument | null {
  const [type, id, innerType, innerId, lastType, lastId] = uuid.split(".");
  if (type === "Actor") return actors.get(id) ?? null;
  const scene = type === "Scene" ? scenes.get(id) : undefined;
  if (!scene || !innerType) return scene ?? null;
  if (innerType === "Wall") return scene.walls.get(innerId) ?? null;
  if (innerType === "Tile") return scene.tiles.get(innerId) ?? null;
  if (innerType === "AmbientSound") return scene.sounds.get(innerId) ?? null;
  if (innerType === "Region") {
    const region = scene.regions.get(innerId);
    return (lastType ? region?.behaviors.get(lastId) : region) ?? null;
  }
  const found = innerType === "Token" ? scene.tokens.get(innerId) : undefined;
  if (!lastType) return found ?? null;
  return found && found.actor?.id === lastId ? found.actor : null;
}

/** A document in a compendium comes as its index entry (types: fromUuidSync). */
export function fromUuidSync(uuid: string): BaseDocument | { name: string } | null {
  return uuid.startsWith("Compendium.") ? (world.compendium?.[uuid] ?? null) : documentByUuid(uuid);
}

/** Builders of plain world data. Each takes what it must know, then any fields to override. */
import { tokenSize } from "./geometry.js";
import type * as Stored from "./types.js";

type Segment = Stored.WallData["c"];

const titled = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1);

export function wall(_id: string, c: Segment, more: Partial<Stored.WallData> = {}): Stored.WallData {
  return { _id, c, door: 0, ds: 0, sound: 20, move: 20, sight: 20, flags: {}, ...more };
}

export function door(id: string, c: Segment, more: Partial<Stored.WallData> = {}): Stored.WallData {
  return wall(id, c, { door: 1, ...more });
}

export function actor(_id: string, more: Partial<Stored.ActorData> = {}): Stored.ActorData {
  const prototypeToken = { actorLink: true, disposition: 1 };
  const empty = { system: {}, items: [], effects: [], flags: {} };
  return {
    _id,
    name: titled(_id),
    type: "character",
    ownership: { player: 3 },
    prototypeToken,
    ...empty,
    ...more,
  };
}

function abilities(): Stored.Data {
  const scores = { str: 12, dex: 13, con: 11, int: 12, wis: 14, cha: 10 };
  return Object.fromEntries(Object.entries(scores).map(([key, value]) => [key, { value }]));
}

/** A linked third-level fighter that "player" owns, shaped as dnd5e stores one. `items` add to race and class. */
export function character(
  id: string,
  race = "Human",
  more: Partial<Stored.ActorData> = {},
): Stored.ActorData {
  const identifier = race.toLowerCase();
  return actor(id, {
    system: { abilities: abilities(), details: { race: "race" } },
    ...more,
    items: [
      { _id: "race", name: race, type: "race", system: { identifier, type: { value: "humanoid" } } },
      { _id: "class", name: "Fighter", type: "class", system: { identifier: "fighter", levels: 3 } },
      ...(more.items ?? []),
    ],
  });
}

/** An unlinked, hostile dnd5e creature that no player owns. */
export function monster(
  id: string,
  type = "humanoid",
  more: Partial<Stored.ActorData> = {},
): Stored.ActorData {
  return actor(id, {
    type: "npc",
    system: { abilities: abilities(), details: { type: { value: type } }, traits: { size: "med" } },
    ownership: {},
    prototypeToken: { actorLink: false, disposition: -1 },
    ...more,
  });
}

/** An unlinked actor that is no creature, of a type such as "trap", "hazard" or "loot". */
export function trapActor(
  id: string,
  type = "hazard",
  more: Partial<Stored.ActorData> = {},
): Stored.ActorData {
  return monster(id, "", { type, system: {}, ...more });
}

/** `x` and `y` are the top left corner, in pixels. */
export function token(
  _id: string,
  owner: Stored.ActorData | null,
  x: number,
  y: number,
  more: Partial<Stored.TokenData> = {},
): Stored.TokenData {
  const { actorLink, disposition } = owner?.prototypeToken ?? { actorLink: false, disposition: 0 };
  const identity = {
    _id,
    name: owner?.name ?? titled(_id),
    actorId: owner?._id ?? null,
    actorLink,
    disposition,
  };
  return { ...identity, x, y, width: 1, height: 1, hidden: false, delta: {}, flags: {}, ...more };
}

/** A token of one square, by its centre. */
export function tokenAt(
  id: string,
  owner: Stored.ActorData | null,
  centre: Stored.Point,
  grid: Stored.Grid,
): Stored.TokenData {
  const { width, height } = tokenSize({ x: 0, y: 0, width: 1, height: 1 }, grid);
  return token(id, owner, centre.x - width / 2, centre.y - height / 2);
}

/** `x` and `y` are the top left corner; they move to the anchor when the world opens in v14. */
export function tile(
  _id: string,
  x: number,
  y: number,
  more: Partial<Stored.TileData> = {},
): Stored.TileData {
  const texture = { src: null, anchorX: 0.5, anchorY: 0.5 };
  return { _id, x, y, width: 100, height: 100, rotation: 0, hidden: false, texture, flags: {}, ...more };
}

/** `x` and `y` are the centre. It carries 30 of the grid's units, since Foundry's default of 0 reaches nobody. */
export function sound(
  _id: string,
  x: number,
  y: number,
  more: Partial<Stored.SoundData> = {},
): Stored.SoundData {
  return { _id, x, y, radius: 30, path: `sounds/${_id}.ogg`, flags: {}, ...more };
}

export function behavior(
  _id: string,
  type: string,
  more: Partial<Stored.BehaviorData> = {},
): Stored.BehaviorData {
  return { _id, name: titled(_id), type, system: {}, flags: {}, ...more };
}

/** A region with no behaviors. A rectangle turns about its centre, in whichever version the world opens. */
export function regionOf(
  _id: string,
  shapes: Stored.ShapeData[],
  more: Partial<Stored.RegionData> = {},
): Stored.RegionData {
  return { _id, name: titled(_id), shapes, behaviors: [], flags: {}, ...more };
}

/** A rectangle with one behavior, whose id is the region's followed by "Behavior". */
export function region(id: string, box: Stored.Box, type: string, system: Stored.Data): Stored.RegionData {
  const behaviors = [behavior(`${id}Behavior`, type, { name: titled(id), system })];
  return regionOf(id, [{ type: "rectangle", ...box }], { behaviors });
}

export function scene(_id: string, more: Partial<Stored.SceneData> = {}): Stored.SceneData {
  const grid = { type: 1, size: 100, distance: 5, units: "ft" };
  const empty = { walls: [], tokens: [], tiles: [], sounds: [], regions: [], notes: [], flags: {} };
  return { _id, name: titled(_id), width: 1400, height: 1600, grid, ...empty, ...more };
}

export function world(more: Partial<Stored.World> = {}): Stored.World {
  const users = [
    { _id: "gm", name: "Gamemaster", role: 4, flags: {} },
    { _id: "gm2", name: "Assistant", role: 3, flags: {} },
    { _id: "player", name: "Player", role: 1, flags: {} },
    { _id: "player2", name: "Second Player", role: 1, flags: {} },
  ];
  const empty = { settings: {}, actors: [], scenes: [], messages: [], combats: [] };
  return { generation: 13, worldTime: 0, users, ...empty, ...more };
}

/** A generated scene, and just enough of `game` for a snapshot to read it. */
import { readFileSync } from "node:fs";
import { forgetSecrets } from "../../src/foundry/snapshot/secrets.js";

const SQUARE = 100;
export const ROOM = 6 * SQUARE;
export const WALLS_PER_ROOM = 10;

function collection(contents) {
  const byId = new Map(contents.map((document) => [document.id, document]));
  return {
    contents,
    get: (id) => byId.get(id),
    map: (f) => contents.map(f),
    filter: (f) => contents.filter(f),
    some: (f) => contents.some(f),
  };
}

function token(id, name, x, y, isPlayer) {
  const race = { name: "Elf", type: "race", system: {} };
  const gear = Array.from({ length: 20 }, (_, index) => ({
    name: `Item ${index}`,
    type: "loot",
    system: {},
  }));
  const actor = {
    id,
    name,
    uuid: `Actor.${id}`,
    type: isPlayer ? "character" : "npc",
    hasPlayerOwner: isPlayer,
    flags: {},
    statuses: new Set(),
    testUserPermission: () => isPlayer,
    system: {
      abilities: { int: { value: 12 }, wis: { value: 14 } },
      details: { type: { value: "humanoid" } },
    },
    items: collection([race, ...gear]),
  };
  return {
    documentName: "Token",
    id,
    name,
    actor,
    actorLink: isPlayer,
    disposition: -1,
    width: 1,
    height: 1,
    alpha: 1,
    texture: {},
    flags: {},
    // A position here is the token's centre.
    _source: { x, y, width: 1, height: 1, elevation: 0 },
    getCenterPoint: (at) => ({ x: at.x, y: at.y }),
  };
}

/** A tile that is marked as a door, on the plain wall near a room's north-east corner. */
function doorTile(room, left, top) {
  const source = { x: left + 4 * SQUARE, y: top - SQUARE / 2, width: SQUARE, height: SQUARE, elevation: 0 };
  return {
    documentName: "Tile",
    id: `tile${room}`,
    ...source,
    _source: source,
    rotation: 0,
    alpha: 1,
    texture: {},
    flags: { "keen-ears": { prep: { v: 1, door: true } } },
  };
}

/** A trap on a hidden tile in a room's southern half. Half are prepared, and half are guessed from their pictures. */
function secretTile(index, left, top) {
  const source = {
    x: left + (index % 3) * SQUARE,
    y: top + (4 + (index % 2)) * SQUARE,
    width: SQUARE,
    height: SQUARE,
    elevation: 0,
  };
  const prep = { v: 1, name: `Secret ${index}`, trap: "majorTrap" };
  return {
    documentName: "Tile",
    id: `secret${index}`,
    ...source,
    _source: source,
    rotation: 0,
    alpha: 1,
    hidden: true,
    texture: { src: `tiles/Trap_Pit_${index % 20}.png` },
    flags: index % 2 ? {} : { "keen-ears": { prep } },
  };
}

/** A room's north and west sides, each with a door, and a pillar. Most doors are open, so that sound spreads. */
function wallsOf(room, left, top) {
  const door = room % 7 === 6 ? { door: 2 } : { door: 1, ds: room % 4 ? 1 : 0 };
  const lines = [
    [0, 0, 2, 0],
    [2, 0, 3, 0, door],
    [3, 0, 6, 0],
    [0, 0, 0, 2],
    [0, 2, 0, 3, door],
    [0, 3, 0, 6],
    [4, 4, 5, 4],
    [5, 4, 5, 5],
    [5, 5, 4, 5],
    [4, 5, 4, 4],
  ];
  return lines.map(([x0, y0, x1, y1, more], index) => ({
    documentName: "Wall",
    id: `wall${room}-${index}`,
    door: 0,
    ds: 0,
    move: 20,
    sight: 20,
    sound: 20,
    dir: 0,
    flags: {},
    c: [left + x0 * SQUARE, top + y0 * SQUARE, left + x1 * SQUARE, top + y1 * SQUARE],
    ...more,
  }));
}

/** Rooms 30 feet square with an orc in each, and a party of eight by a shut door and a secret one in the middle. */
export function installWorld(wallCount, { doorTiles = 0, doubleDoors = false, secrets = 0 } = {}) {
  const rooms = wallCount / WALLS_PER_ROOM;
  const columns = Math.ceil(Math.sqrt(rooms));
  const corner = (room) => [(room % columns) * ROOM, Math.floor(room / columns) * ROOM];
  const middle = Math.floor(columns / 2) * (columns + 1);
  const [left, top] = corner(middle);

  const walls = Array.from({ length: rooms }, (_, room) => wallsOf(room, ...corner(room))).flat();
  Object.assign(walls[middle * WALLS_PER_ROOM + 1], { door: 1, ds: 0 });
  Object.assign(walls[middle * WALLS_PER_ROOM + 4], { door: 2, ds: 0 });
  if (doubleDoors) {
    // The wall beside each north door becomes its second leaf.
    for (let first = 0; first < walls.length; first += WALLS_PER_ROOM)
      Object.assign(walls[first], { door: walls[first + 1].door, ds: walls[first + 1].ds });
  }
  const tiles = Array.from({ length: doorTiles }, (_, index) => {
    const room = Math.floor((index * rooms) / doorTiles);
    return doorTile(room, ...corner(room));
  });
  const party = Array.from({ length: 8 }, (_, index) =>
    token(`hero${index}`, "Hero", left + 50 + (index % 4) * SQUARE, top + 50 + (index >> 2) * SQUARE, true),
  );
  const orcs = Array.from({ length: rooms - party.length }, (_, room) =>
    token(`orc${room}`, "Orc", corner(room)[0] + 350, corner(room)[1] + 350, false),
  );

  const hidden = Array.from({ length: secrets }, (_, index) => secretTile(index, ...corner(index % rooms)));
  const scene = installScene(walls, [...party, ...orcs], [...tiles, ...hidden]);
  return { scene, walls, party, door: walls[middle * WALLS_PER_ROOM + 1] };
}

/** No walls, and one of the party at each position. */
export function installOpenGround(positions) {
  const party = positions.map(([x, y], index) => token(`hero${index}`, "Hero", x + 50, y + 50, true));
  return { scene: installScene([], party, []), party };
}

function installScene(walls, tokens, tiles) {
  const scene = {
    id: "scene",
    name: "Rooms",
    flags: {},
    grid: { size: SQUARE, distance: 5, units: "ft" },
    walls: collection(walls),
    tokens: collection(tokens),
    tiles: collection(tiles),
    sounds: collection([]),
    notes: collection([]),
    regions: collection([]),
  };
  for (const one of [...tokens, ...tiles]) one.parent = scene;
  forgetSecrets();
  const settings = { rules: "adnd1e", advanceClock: true, paths: {} };
  globalThis.CONFIG = { Token: { movement: { actions: { walk: {} } } } };
  globalThis.game = {
    release: { generation: 13 },
    user: { isGM: true, isActiveGM: true },
    users: collection([]),
    scenes: collection([scene]),
    combats: collection([]),
    system: { id: "dnd5e" },
    time: { worldTime: 0 },
    settings: { get: (_, key) => settings[key] },
  };
  return scene;
}

const strings = JSON.parse(readFileSync("lang/en.json", "utf8"));

export const localize = (key, data) =>
  key
    .split(".")
    .reduce((node, part) => node[part], strings)
    .replace(/{(\w+)}/g, (_, name) => data[name]);

import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import {
  behavior,
  character,
  door,
  monster,
  regionOf,
  scene,
  sound,
  tile,
  token,
  trapActor,
  wall,
} from "../../playground/world/builders.js";
import { distance, tokenCentre } from "../../playground/world/geometry.js";
import { SYSTEMS } from "../../playground/world/systems.js";
import { loadExports } from "../../tools/load-exports.js";
import { MAX_MEGABYTES } from "../../tools/read-export.js";

const folder = mkdtempSync(join(tmpdir(), "keen-ears-"));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, content: object | string): string {
  writeFileSync(
    join(folder, name),
    typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return name;
}

function load(files: string[], system?: string, scene?: string) {
  const warnings: string[] = [];
  return { ...loadExports(files, folder, { system, scene, warn: (text) => warnings.push(text) }), warnings };
}

/** A wall close to the south of the door leaves room only to its north. */
const walls = [door("door", [300, 600, 400, 600]), wall("south", [0, 601, 900, 601])];
const elf = save("elf.json", { ...character("elf", "Elf"), ownership: {}, _stats: { systemId: "ose" } });

test.each([
  { type: 1, size: 100, distance: 5, units: "ft", reach: 200 },
  { type: 2, size: 100, distance: 10, units: "feet", reach: 100 },
  { type: 0, size: 100, distance: 1.5, units: "m", reach: 203 },
])(
  "actors stand at a door on a grid of $distance $units, selected and the player's",
  ({ reach, ...grid }) => {
    const map = save("map.json", scene("map", { walls, grid }));
    const { world, selected, system } = loadExports([elf, map, elf, elf], folder);
    const tokens = world.scenes.flatMap(({ tokens }) => tokens);

    expect(system).toBe("ose");
    expect(selected).toEqual(tokens.map(({ _id }) => _id));
    expect(new Set(tokens.map(({ actorId }) => actorId)).size).toBe(3);
    expect(world.actors.map(({ ownership }) => ownership.player)).toEqual([3, 3, 3]);
    for (const centre of tokens.map((token) => tokenCentre(token, grid))) {
      expect(centre.y).toBeLessThan(600);
      expect(distance(centre, { x: 350, y: 600 })).toBeLessThan(reach);
    }
  },
);

test("the demo supplies a missing scene or party, and a byte order mark is no obstacle", () => {
  expect(loadExports([elf], folder).world.scenes).toMatchObject([{ _id: "dungeon" }]);
  const marked = save("marked.json", `\uFEFF${JSON.stringify(scene("map", { walls }))}`);
  expect(loadExports([marked], folder).selected).toHaveLength(4);
});

test("numbers kept as text give the same scene", () => {
  const map = scene("map", { walls });
  const quoted = JSON.stringify(map, (_, value) => (typeof value === "number" ? String(value) : value));
  const [clean, typed] = [map, quoted].map(
    (content) => loadExports([save("map.json", content)], folder).world.scenes,
  );
  expect(typed).toEqual(clean);
});

const huge = save("huge.json", "");
truncateSync(join(folder, huge), MAX_MEGABYTES * 2 ** 20 + 1);

test.each([
  ["missing.json", "no such file"],
  [".", "not a file"],
  [save("text.json", "Dear diary"), "not JSON"],
  [save("item.json", { name: "Rope", type: "loot", system: {} }), "neither a scene nor an actor"],
  [save("bent.json", { ...scene("map"), walls: [{ c: [1, 2, 3] }] }), "walls.0.c"],
  [save("empty.json", ""), "is empty"],
  [save("fenced.json", "```json\n{}\n```"), "not JSON.*\\)\\.$"],
  [save("utf16.json", Buffer.from("\uFEFF{}", "utf16le")), "UTF-8"],
  [save("unscaled.json", { ...scene("map"), grid: { size: 100, distance: null } }), "grid.distance"],
  [save("packed.json", { ...character("elf"), items: ["ekrFYa6sleLniPfm"] }), "without its items"],
  [save("v9-unscaled.json", { name: "Map", grid: 100, walls }), "grid.distance"],
  [save("cut.db", '{"name":"One"}\n{"name":"Two"}\n{"name":"Thr'), "line 3"],
  [save("items.json", [{ name: "Rope", type: "loot", system: {} }]), "neither a scene nor an actor"],
  [
    save("flawed.json", [character("elf"), { ...character("orc"), system: 1 }]),
    'actor "Orc" has a bad "system"',
  ],
  [huge, `limit of ${MAX_MEGABYTES} MB`],
])("%s is refused by name", (file, reason) => {
  expect(() => loadExports([file], folder)).toThrow(new RegExp(`^${file}: .*${reason}`));
});

test("a second scene is refused", () => {
  const files = ["one.json", "two.json"].map((name) => save(name, scene("map", { walls })));
  expect(() => loadExports(files, folder)).toThrow("two.json: give one scene only");
});

test("a scene keeps its sounds, darkness, heights, one-way walls and other modules' flags", () => {
  const flags = { "wall-height": { top: 19 } };
  const threshold = { light: null, sight: null, sound: 10, attenuation: true };
  const map = scene("map", {
    walls: [door("door", [300, 600, 400, 600], { dir: 2, threshold, flags })],
    tiles: [tile("pit", 0, 0, { elevation: 20, flags })],
    sounds: [
      sound("falls", 5, 5, { name: "Falls", walls: false, darkness: { min: 0.5, max: 1 }, levels: ["top"] }),
    ],
    environment: { darknessLevel: 0.75 },
  });
  const bat = token("bat", null, 900, 900, { elevation: 10, flags });
  const [loaded] = load([save("map.json", { ...map, tokens: [bat] })]).world.scenes;
  expect({ ...loaded, tokens: [] }).toMatchObject(map);
  expect(loaded?.tokens[0]).toMatchObject(bat);
});

test.each([
  { _stats: { systemId: "gurps", exportSource: null } },
  { _stats: { systemId: null, exportSource: { systemId: "gurps" } } },
  { flags: { exportSource: { system: "gurps", coreVersion: "0.8.9" } } },
])("the game system is found in %j", (stamp) => {
  expect(load([save("hero.json", { ...character("hero"), ...stamp })])).toMatchObject({
    system: "gurps",
    warnings: [],
  });
});

test.each(["fantastic-depths", "dolmenwood", "acks", "hyp3e", "castles-and-crusades", "shadowdark"])(
  "an actor from %s loads under that system, which the page offers",
  (systemId) => {
    const hero = save("hero.json", {
      name: "Hero",
      type: "Player",
      system: {},
      items: [],
      _stats: { systemId },
    });
    expect(load([hero])).toMatchObject({ system: systemId, warnings: [] });
    expect(SYSTEMS).toHaveProperty([systemId]);
  },
);

test("actors of two systems load under the first, or the chosen one, with a warning for the other", () => {
  const hero = save("hero.json", { ...character("hero"), _stats: { systemId: "gurps" } });
  expect(load([elf, hero])).toMatchObject({
    system: "ose",
    warnings: [expect.stringMatching(/^hero.json: .*gurps.*ose/)],
  });
  expect(load([elf, hero], "gurps")).toMatchObject({
    system: "gurps",
    warnings: [expect.stringMatching(/^elf.json: /)],
  });
});

test("an actor that names no system is warned of, unless one is chosen", () => {
  const hero = save("hero.json", character("hero"));
  expect(load([hero])).toMatchObject({ system: "dnd5e", warnings: [expect.stringContaining("--system")] });
  expect(load([hero], "acks")).toMatchObject({ system: "acks", warnings: [] });
  expect(load([], "acks").system).toBe("acks");
});

test("the party stands at a secret door only if there is no other", () => {
  const secret = door("secret", [1000, 100, 1100, 100], { door: 2 });
  const start = (...all: typeof walls) => load([elf, save("map.json", scene("map", { walls: all }))]);
  expect(start(secret)).toMatchObject({
    warnings: [],
    world: { scenes: [{ tokens: [{ x: 1000, y: 100 }] }] },
  });
  expect(start(secret, ...walls).world.scenes[0]?.tokens).toMatchObject([{ x: 300, y: 500 }]);
});

test("without a door the party stands in the middle of the map, with a warning", () => {
  const { world, warnings } = load([save("field.json", scene("field"))]);
  const centres = world.scenes.flatMap(({ tokens, grid }) => tokens.map((one) => tokenCentre(one, grid)));
  expect(centres.map(({ x, y }) => `${x},${y}`).sort()).toEqual(["650,750", "650,850", "750,750", "750,850"]);
  expect(warnings).toEqual([expect.stringContaining("no door")]);
});

const names = (documents: { name?: string }[]) => documents.map(({ name }) => name);
const asLines = (documents: object[], end = "\n") =>
  documents.map((one) => JSON.stringify(one) + end).join("");

const [hero, villain, orc, unplaced] = [
  character("hero"),
  character("villain"),
  monster("orc"),
  monster("bat"),
];
const crypt = scene("crypt", {
  name: "The Crypt",
  walls,
  tokens: [
    token("a", orc, 300, 700),
    token("b", villain, 400, 700, { disposition: -1 }),
    token("c", hero, 0, 0),
  ],
});
const cast = [hero, villain, orc, unplaced];
const documents = [scene("cave"), crypt, { ...scene("bent"), walls: [{}] }, ...cast];
const adventure = { name: "Tomb", scenes: documents.slice(0, 3), actors: cast, items: [] };

test.each([
  save("adventure.json", JSON.stringify(adventure, null, 2)),
  save("adventures.db", asLines([adventure, { name: "Empty", scenes: [], actors: [], items: [] }])),
  save("list.json", JSON.stringify(documents, null, 2)),
  save("lines.db", asLines(documents)),
  save("windows.db", `\uFEFF${asLines(documents, "\r\n\r\n")}`),
])("%s gives the chosen scene, its tokens' actors, and its characters as the party", (file) => {
  const { world, warnings } = load([file], "dnd5e", " the crypt");
  expect(names(world.scenes)).toEqual(["The Crypt"]);
  expect(world.actors.map(({ name, ownership }) => [name, ownership])).toEqual([
    ["Hero", { player: 3 }],
    ["Villain", {}],
    ["Orc", {}],
  ]);
  expect(world.scenes[0]?.tokens).toMatchObject([
    { actorId: "orc" },
    { actorId: "villain" },
    { actorId: "hero", y: 500 },
  ]);
  expect(warnings).toEqual([expect.stringMatching(/left out.*: 1/)]);
});

test("without a scene's name, or with a wrong or shared one, the choices are listed", () => {
  const files = [save("twins.json", [crypt, scene("cave"), scene("twin", { name: "Cave" })])];
  const choices = '\n  "The Crypt" (crypt)\n  "Cave" (cave)\n  "Cave" (twin)';
  for (const name of [undefined, "Cave"])
    expect(() => load(files, undefined, name)).toThrow(`--scene ID:${choices}`);
  expect(() => load(files, undefined, "Crypt")).toThrow(
    `no scene "Crypt" in these files. They have:${choices}`,
  );
  expect(() => load([], undefined, "Crypt")).toThrow('no scene "Crypt"');
  expect(load(files, undefined, "twin").world.scenes).toMatchObject([{ _id: "twin" }]);
});

test("in a .db file a later line replaces or deletes an earlier one, and folders are no actors", () => {
  const folder = character("folder", "Human", { name: "#[CF_tempEntity]" });
  const log = [hero, villain, folder, { ...hero, name: "Renamed" }, { $$deleted: true, _id: "villain" }];
  const { world, selected } = load([save("log.db", asLines([...log, character("elf")]))]);
  expect(names(world.scenes[0]?.tokens.filter(({ _id }) => selected.includes(_id)) ?? [])).toEqual([
    "Renamed",
    "Elf",
  ]);
});

test("a scene and an actor from Foundry 9 or earlier load under today's names", () => {
  const map = {
    name: "Old",
    grid: 70,
    gridType: 2,
    gridDistance: 1.5,
    gridUnits: "m",
    darkness: 0.5,
    walls: [...walls, { c: [0, 0, 0, 70], move: 1, sense: "2" }],
    tokens: [{ img: "orc.png", actorData: { data: { hp: 3 } } }],
    tiles: [{ img: "pit.png", alpha: 0 }],
  };
  const item = { name: "Thief", type: "class", data: { levels: 2 } };
  const actor = {
    name: "Elf",
    type: "character",
    data: { hp: 5 },
    items: [item],
    token: { actorLink: false },
  };
  const { world, warnings } = load([save("v9-scene.json", map), save("v9-actor.json", actor)], "dnd5e");
  expect(world.scenes[0]).toMatchObject({
    grid: { size: 70, type: 2, distance: 1.5, units: "m" },
    environment: { darknessLevel: 0.5 },
    walls: [...walls, { move: 20, sight: 10, sound: 10 }],
    tokens: [{ texture: { src: "orc.png" }, delta: { system: { hp: 3 } } }, { name: "Elf" }],
    tiles: [{ texture: { src: "pit.png" }, alpha: 0 }],
  });
  expect(world.actors).toMatchObject([
    { system: { hp: 5 }, items: [{ system: { levels: 2 } }], prototypeToken: { actorLink: false } },
  ]);
  expect(warnings).toEqual([expect.stringMatching(/^v9-actor.json: .*Foundry 9/)]);
});

test("a list of actors with no character and no scene is the party", () => {
  const { world, selected } = load([save("monsters.json", [orc, unplaced])]);
  const party = world.scenes.flatMap(({ tokens }) => tokens).filter(({ _id }) => selected.includes(_id));
  expect(names(party)).toEqual(["Orc", "Bat"]);
});

test("a scene keeps its regions, its tiles' names and flags, and its traps, which never join the party", () => {
  const shapes = [
    { type: "polygon", points: [0, 0, 400, 0, 0, 400] },
    { type: "ellipse", x: 90, y: 90, radiusX: 20, radiusY: 10, rotation: 30, hole: true },
  ];
  const pit = regionOf("pit", shapes, {
    behaviors: [behavior("halt", "pauseGame", { system: { once: true }, disabled: true })],
    visibility: 2,
    elevation: { bottom: -10, top: null },
    levels: ["cellar"],
    hidden: true,
    ownership: { default: 0 },
  });
  const plate = tile("plate", 0, 0, { name: "Plate", flags: { "monks-active-tiles": { active: true } } });
  const actors = ["trap", "hazard", "loot"].map((type) => trapActor(type, type));
  const tokens = actors.map((actor) => token(actor._id, actor, 0, 0, { hidden: true }));
  const regions = [pit, regionOf("blast", [{ type: "cone" }])];
  const map = save("map.json", scene("map", { walls, regions, tiles: [plate], tokens }));
  const { world, selected, warnings } = load([
    map,
    elf,
    ...actors.map((one) => save(`${one._id}.json`, one)),
  ]);

  expect(world.scenes).toMatchObject([{ regions, tiles: [plate] }]);
  expect(world.actors.map(({ type }) => type)).toEqual(["character", "trap", "hazard", "loot"]);
  expect(selected).toHaveLength(1);
  expect(warnings).toEqual([expect.stringMatching(/"Blast" lacks its cone/)]);
});

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { character, door, scene, wall } from "../../playground/world/builders.js";
import { distance, tokenCentre } from "../../playground/world/geometry.js";
import { loadExports, MAX_MEGABYTES } from "../../tools/load-exports.js";

const folder = mkdtempSync(join(tmpdir(), "keen-ears-"));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, content: object | string): string {
  writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  return name;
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

test.each([
  ["missing.json", "no such file"],
  [".", "not a file"],
  [save("text.json", "Dear diary"), "not JSON"],
  [save("item.json", { name: "Rope", type: "loot", system: {} }), "neither a scene nor an actor"],
  [save("bent.json", { ...scene("map"), walls: [{ c: [1, 2, 3] }] }), "walls.0.c"],
  [save("field.json", scene("map")), "no ordinary door"],
  [save("huge.json", " ".repeat(MAX_MEGABYTES * 2 ** 20 + 1)), `limit of ${MAX_MEGABYTES} MB`],
])("%s is refused by name", (file, reason) => {
  expect(() => loadExports([file], folder)).toThrow(new RegExp(`^${file}: .*${reason}`));
});

test("a second scene is refused", () => {
  const files = ["one.json", "two.json"].map((name) => save(name, scene("map", { walls })));
  expect(() => loadExports(files, folder)).toThrow("two.json: give one scene only");
});

/** Searched ground on the map: where it is, whose it is, and on which floor. */
import { readFileSync } from "node:fs";
import { BOTH, call, check, dialog, dungeon, enter, expect, prepared, press, select, test } from "./play.js";

const ROOM = { area: "room" };

/** The top left corner of each shaded rectangle. */
const shaded = async (seat) =>
  (await seat.drawings()).filter(({ type }) => type === "rectangle").map(({ x, y }) => [x, y]);

const movedBy = (pixels, by) => pixels.map((pixel) => pixel + by);

test("the ground that 1.1.0 saved follows its walls, with no GM online or with one", async ({ open }) => {
  const saved = JSON.parse(readFileSync("test/fixtures/worlds/1.1.0.json", "utf8"));
  const first = await open({ world: saved, users: ["gm"] });
  await first.gm.view("cellar");
  await first.gm.tool("keenEarsSearched").click();
  const before = await shaded(first.gm);
  expect(before).not.toEqual([]);

  const world = await first.world();
  const cellar = world.scenes.find(({ _id }) => _id === "cellar");
  for (const wall of cellar.walls) Object.assign(wall, { _id: `new${wall._id}`, c: movedBy(wall.c, 437) });
  for (const token of cellar.tokens) [token.x, token.y] = movedBy([token.x, token.y], 437);
  const table = await open({ world, users: ["gm"] });
  const { gm } = table;
  await gm.view("cellar");
  await gm.tool("keenEarsSearched").click();
  expect(await shaded(gm)).toEqual(before.map((corner) => movedBy(corner, 437)));
  const again = { ...ROOM, scene: "cellar", tokens: ["halfling", "human"] };
  await expect(call(gm, "search", again)).rejects.toThrow("already searched");

  await gm.evaluate(async () => {
    for (const wall of canvas.scene.walls) await wall.update({ c: wall.c.map((pixel) => pixel - 400) });
  });
  await expect.poll(() => shaded(gm)).toEqual(before.map((corner) => movedBy(corner, 37)));
});

test("shading forgets a searcher whose history is gone, and is not worked out again for an orc's step", async ({
  sit,
}) => {
  const table = await sit();
  const { gm } = table;
  await check(table, "search", { ...ROOM, tokens: ["human"] }, 100);
  await gm.tool("keenEarsSearched").click();
  await select(dialog(gm), "By").selectOption({ label: "Aldric" });
  await call(gm, "openPreparation");
  await press(gm, dialog(gm), "New expedition");
  await enter(table);
  await dialog(gm).locator("[data-action=close]").click();
  await check(table, "search", { ...ROOM, tokens: ["elf"] }, 100);
  await expect.poll(() => shaded(gm)).not.toEqual([]);

  // Working out the shading begins with a look through the walls for their heights.
  await gm.evaluate(() => {
    const { walls } = canvas.scene;
    const some = walls.some.bind(walls);
    window.reads = 0;
    walls.some = (isWanted) => (window.reads++, some(isWanted));
  });
  await gm.update("orc3", { x: 300 });
  await table.settled();
  expect(await gm.evaluate("window.reads")).toBe(0);
  await gm.update("orc3", { flags: prepared({ cache: true }) });
  await expect.poll(() => gm.evaluate("window.reads")).toBeGreaterThan(0);
});

test(
  "an upper floor is searched from its own height, and shaded by itself",
  BOTH,
  async ({ sit, generation }) => {
    const world = dungeon(({ scene, token, wall }) => {
      Object.assign(token("human"), { x: 700, y: 1000, elevation: 20, level: "upper" });
      Object.assign(token("halfling"), { x: 700, y: 1000, elevation: 35, level: "upper" });
      scene.levels = [{ _id: "upper", elevation: { bottom: 20, top: 40 } }];
      wall("orcDoor").flags = { "wall-height": { bottom: 0, top: 19 } };
      scene.walls.push({
        ...wall("orcDoor"),
        _id: "upperDoor",
        flags: { "wall-height": { bottom: 20, top: 39 } },
      });
    });
    const table = await sit({ world, selected: ["elf"] });
    const { gm } = table;
    const { results } = await check(table, "search", { tokens: ["human", "halfling"] }, 1, 1);
    expect(results.map(({ found }) => found)).toEqual([["secretDoor"], []]);

    await gm.tool("keenEarsSearched").click();
    expect(await shaded(gm)).toEqual([]);
    await (generation === 13 ? gm.select("human") : gm.view(world.scenes[0]._id, "upper"));
    await expect.poll(() => shaded(gm)).not.toEqual([]);
  },
);

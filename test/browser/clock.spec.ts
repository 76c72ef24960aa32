import { call, card, cards, check, clock, dungeon, ELF, expect, press, test } from "./play.js";

const SEARCH = { tokens: ["elf"], waive: true };

/** Starts a search whose answer may never come. */
const begin = (seat, options = SEARCH) =>
  seat.evaluate((options) => void game.modules.get("keen-ears").api.search(options), options);

test("with a calendar ticking and two GMs searching at once, each search's time is added once", async ({
  sit,
}) => {
  const table = await sit({ users: ["gm", "gm2"] });
  const searchOften = (seat, id) =>
    seat.evaluate(async (id) => {
      const { search } = game.modules.get("keen-ears").api;
      for (let round = 0; round < 8; round++) await search({ tokens: [id], waive: true });
    }, id);
  await table.gm2.evaluate(() => {
    window.ticks = 0;
    void (async () => {
      for (; !window.stopped && window.ticks < 500; window.ticks++) {
        await game.time.advance(1);
        await new Promise((resolve) => setTimeout(resolve, window.ticks % 40));
      }
    })();
  });
  await Promise.all([searchOften(table.gm, "elf"), searchOften(table.gm2, "human")]);
  await table.gm2.evaluate("window.stopped = true");
  expect(Math.floor((await clock(table)) / 600)).toBe(16);
});

for (const applied of [false, true]) {
  test(`after a reload and another check, Retry adds a search's time only if it is missing: ${applied ? "written" : "lost"}`, async ({
    sit,
  }) => {
    const table = await sit();
    const { gm } = table;
    await table.holdNext({ type: "Clock", applied });
    await begin(gm);
    await table.settled();
    await gm.reload();
    await check(table, "search", { tokens: ["human"] });
    await press(gm, cards(gm).first(), "Retry");
    expect(await clock(table)).toBe(1200);
  });
}

test("a failed clock write that is retried during combat passes no time", async ({ sit }) => {
  const first = await sit();
  await first.failNext({ type: "Clock" });
  await check(first, "search", SEARCH);
  const world = await first.world();
  world.combats.push({ _id: "fight", started: true, scene: "dungeon" });
  const table = await sit({ world });
  await press(table.gm, card(table.gm), "Retry");
  await expect(card(table.gm)).toContainText("The clock was not moved");
  expect(await clock(table)).toBe(0);
});

test("a write that is never answered is given up, and later checks work", async ({ sit }) => {
  const table = await sit({ clock: "manual" });
  const { gm } = table;
  await table.holdNext({ type: "Scene" });
  await begin(gm);
  await table.advance(9999);
  await expect(gm.notifications).toHaveCount(0);
  await table.advance(1);
  await expect(gm.notifications).toContainText("Foundry gave no answer in 10 seconds.");
  await check(table, "listen", ELF);
  await press(gm, cards(gm).first(), "Retry");
  expect(await clock(table)).toBe(660);
});

test("strain follows a listener to another scene, and a clock set back neither ends nor prolongs it", async ({
  sit,
}) => {
  const world = dungeon(({ world, scene }) => {
    world.worldTime = 10 * 86_400;
    world.scenes.push({ ...structuredClone(scene), _id: "cellar" });
  });
  const table = await sit({ world });
  const listenBelow = () => call(table.gm, "listen", { ...ELF, scene: "cellar" });
  for (let round = 0; round < 3; round++) await check(table, "listen", ELF);
  await expect(listenBelow()).rejects.toThrow("Strained");
  await table.gm.evaluate("game.time.advance(-86400)");
  await table.settled();
  await expect(listenBelow()).rejects.toThrow("Strained");
  await table.gm.evaluate("game.time.advance(300)");
  expect((await listenBelow()).results).toMatchObject([{ barred: false }]);
});

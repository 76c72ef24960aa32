/** A search that goes turn by turn. Its arithmetic is in test/checks/turns.test.ts. */
import { loadExports } from "../../tools/load-exports.js";
import { absent, folder } from "../data/folder.js";
import { docExamples } from "../doc-examples.js";
import {
  BOTH,
  button,
  call,
  card,
  cards,
  check,
  clock,
  dialog,
  dungeon,
  enter,
  expect,
  prepared,
  press,
  requests,
  said,
  test,
  tile,
  tokenAt,
  WITH_PLAYER,
} from "./play.js";

const pressKey = async (table, key) => {
  await table.gm.evaluate("window.focus()");
  await table.page.keyboard.press(key);
  await table.settled();
};

/** In square pixels, by colour. */
async function shadedOn(seat) {
  const areas = {};
  for (const { type, fill, width, height } of await seat.drawings())
    if (type === "rectangle") areas[fill.color] = (areas[fill.color] ?? 0) + width * height;
  return areas;
}

test(
  "K and Enter spend one turn on a large room, and Search on, the repeat key and Undo go a turn at a time",
  BOTH,
  async ({ sit }) => {
    const world = dungeon(
      ({ scene }) => (scene.notes = [{ x: 700, y: 850, text: "", page: { name: "<b>2.</b> Hall" } }]),
    );
    const table = await sit({ world, rules: "x-in-6", users: WITH_PLAYER });
    const { gm, player } = table;
    await pressKey(table, "k");
    await expect(dialog(gm)).toContainText("<b>2.</b> Hall");
    await expect(dialog(gm).getByRole("radio", { name: "One turn (10 min)" })).toBeChecked();
    const oneTurn = await shadedOn(gm);
    await dialog(gm).getByRole("radio", { name: "Whole room (6 turns)" }).check();
    await table.settled();
    expect([oneTurn["#ffd54a"] < 400_000, await shadedOn(gm)]).toEqual([true, { "#ffd54a": 600_000 }]);
    await dialog(gm).getByRole("radio", { name: "One turn" }).check();
    await enter(table);
    await expect(card(gm)).toContainText("<b>2.</b> Hall · 5 turns left");
    await press(gm, card(gm), "Tell each player");
    await expect(said(player)).toHaveText([/have not finished searching\.\s*$/]);
    await expect(player.locator("#chat")).not.toContainText("Hall");

    await press(gm, card(gm), "Search on");
    await pressKey(table, "Alt+l");
    await expect(card(gm)).toContainText("3 turns left");
    await expect(gm.locator("#chat").getByRole("button", { name: "Search on" })).toHaveCount(1);
    await press(gm, card(gm), "Undo");
    expect(await clock(table)).toBe(1200);

    // A player's request takes up the same search.
    await call(player, "search", { tokens: ["elf"], area: "room", for: "both" });
    await press(gm, requests(gm), "Roll all waiting");
    await expect(button(card(gm), "Search on")).toBeVisible();
    await expect(cards(gm)).toHaveCount(4);
    expect(await clock(table)).toBe(1800);
    await expect(call(gm, "search", { area: "reach", turns: 1 })).rejects.toThrow("options.turns");
    await expect(call(gm, "search", { turns: 0 })).rejects.toThrow("options.turns");
  },
);

test("one more search draws again only the pieces of the shading that it changes", async ({ sit }) => {
  const world = dungeon(({ token }) => Object.assign(token("dwarf"), { x: 5000, y: 5000 }));
  const table = await sit({ world });
  const { gm } = table;
  await check(table, "search", { tokens: ["dwarf"] });
  await gm.tool("keenEarsSearched").click();
  await gm.evaluate("void (window.far = canvas.interface.children[0])");
  const before = await shadedOn(gm);
  await check(table, "search", { tokens: ["elf"], for: "both" });
  expect((await shadedOn(gm))["#3d9bff"]).toBeGreaterThan(before["#3d9bff"]);
  expect(await gm.evaluate("canvas.interface.children.includes(far) && !far.destroyed")).toBe(true);
});

test("the docs' macro hands each turn to a tracker that moves the clock itself", async ({ sit }) => {
  const table = await sit({ rules: "palladium", settings: { "keen-ears.advanceClock": false } });
  // As OSR Helper's does, it waits for other writes, and not for its own to the clock.
  await table.gm.evaluate(() => {
    window.turns = 0;
    async function dungeonTurn() {
      const before = turns;
      game.time.advance(600);
      await canvas.scene.update({ name: `Turn ${before + 1}` });
      window.turns = before + 1;
    }
    window.OSRH = { turn: { dungeonTurn } };
  });
  await table.gm.evaluate(`{ ${docExamples.find(({ needsModule }) => needsModule).code} }`);
  await check(table, "search", { tokens: ["elf"], turns: 3 });
  for (let round = 0; round < 10; round++) await check(table, "listen", { tokens: ["elf"] });
  expect([await table.gm.evaluate("turns"), await clock(table)]).toEqual([4, 2400]);
});

test("a real hall that is searched a turn at a time, across a reload, comes out as one whole search does", async ({
  sit,
}) => {
  test.skip(absent, "There are no real maps.");
  test.setTimeout(120_000);
  const ids = ["elf", "halfling", "human", "dwarf"];
  function academy() {
    const [world, [scene]] = [dungeon(), loadExports(["scenes/academy.json"], folder).world.scenes];
    const actors = world.actors.filter(({ _id }) => ids.includes(_id));
    scene.tokens = actors.map((actor, index) =>
      tokenAt(actor._id, actor, { x: 3904 + 128 * index, y: 2880 }, scene.grid),
    );
    scene.tiles = [
      tile("pit", 600, 1900, { hidden: true, flags: prepared({ trap: "majorTrap" }) }),
      tile("brick", 7600, 3100, { hidden: true, flags: prepared({ cache: true }) }),
      tile("lever", 3500, 3800, { hidden: true, flags: prepared({ clue: true }) }),
    ];
    return { ...world, scenes: [scene] };
  }
  async function outcome(play) {
    const table = await sit({ world: academy(), rules: "palladium" });
    await table.dice(...Array(200).fill(20));
    await play(table, table.gm);
    await table.gm.tool("keenEarsSearched").click();
    const found = (await call(table.gm, "secrets")).flatMap(({ on, state }) =>
      state === "found" ? [on] : [],
    );
    return { time: await clock(table), found, shading: await shadedOn(table.gm) };
  }

  const whole = await outcome((_, gm) => call(gm, "search", { area: "room", for: "both" }));
  const stepwise = await outcome(async (table, gm) => {
    await call(gm, "search", { for: "both", turns: 1 });
    await press(gm, card(gm), "Search on");
    await gm.clearChat();
    await table.reload();
    await table.dice(...Array(200).fill(20));
    await pressKey(table, "k");
    await enter(table);
    while (await button(card(gm), "Search on").count()) await pressKey(table, "Alt+l");
  });
  expect(whole.found).toEqual(expect.arrayContaining(["pit", "brick", "lever"]));
  expect(stepwise).toEqual(whole);
});

import { BOTH, button, call, check, dialog, dungeon, ELF, enter, expect, test, world } from "./play.js";

/** These compare our answer with one of Foundry's own, which the playground does not have. */
const FOUNDRYS_OWN = ["regionPoints", "tileCorners", "oneWayWalls", "partialWalls", "ambientSounds"];

const idsOf = (results, wanted) => results.filter(({ status }) => status === wanted).map(({ id }) => id);

const failuresIn = (results) => results.filter(({ status }) => status === "failed");

const viewOf = async (gm) => ({
  centre: await gm.centre(),
  ...(await gm.evaluate(() => ({
    scene: canvas.scene?.id,
    level: "level" in canvas && canvas.level?.id,
    active: game.scenes.active?.id,
    selected: canvas.tokens?.controlled.map(({ id }) => id),
    sidebar: [ui.sidebar.expanded, ui.sidebar.tabGroups.primary],
    arrivals: game.settings.get("keen-ears", "arrivals"),
  }))),
});

/** Counts every call of a public hook. */
function beforeInit() {
  window.published = 0;
  for (const name of ["keenEars.checked", "keenEars.secretChanged"]) Hooks.on(name, () => window.published++);
}

test(
  "it passes whatever the settings, fires no public hook and leaves all as it was",
  BOTH,
  async ({ sit, generation }) => {
    const table = await sit({
      rules: "gurps",
      settings: {
        "keen-ears.passingDoors": "off",
        "keen-ears.earshotFeet": 5,
        "keen-ears.searchRules": "palladium",
      },
      system: generation === 13 ? "ose" : "dnd5e",
      world: dungeon(({ scene }) => {
        scene.levels = ["defaultLevel0000", "upstairs"].map((_id) => ({
          _id,
          elevation: { bottom: 0, top: 20 },
        }));
      }),
      beforeInit,
    });
    const { gm } = table;
    await check(table, "listen", ELF);
    await gm.view((await table.world()).scenes[0]._id, "upstairs");
    await gm.select("elf", "dwarf");
    await gm.evaluate(async () => {
      ui.sidebar.collapse();
      ui.sidebar.changeTab("actors", "primary");
      await canvas.animatePan({ x: 123, y: 456 });
    });
    const [before, view, earlier] = [await table.world(), await viewOf(gm), (await table.writes()).length];
    // The worst that a die can do.
    await table.dice(...Array(200).fill(6));

    const { results, text } = await call(gm, "selfTest");
    expect(failuresIn(results)).toEqual([]);
    expect(idsOf(results, "skipped")).toEqual(FOUNDRYS_OWN);
    expect(idsOf(results, "passed").length).toBeGreaterThan(40);
    expect(text).toMatch(/^Keen Ears self-test, in \d+ sec\. Passed: \d+\. Failed: 0\. Skipped: 5\.\n/);
    expect(text).toContain(await gm.evaluate("`Foundry ${game.version}`"));
    await expect(gm.windows).toHaveCount(1);
    await expect(dialog(gm).getByRole("textbox")).toHaveValue(text);

    expect(await table.world()).toEqual(before);
    expect(await viewOf(gm)).toEqual(view);
    expect(await gm.evaluate("published")).toBe(1);
    const writes = (await table.writes()).slice(earlier);
    expect(
      writes.filter(({ type }) => type === "Clock").map(({ data }) => data.worldTime - before.worldTime),
    ).toEqual([1, 0]);
    const made = writes.filter(({ action }) => action === "create");
    expect(made.filter(({ data }) => !data.flags["keen-ears"].selfTest)).toEqual([]);
    expect(made.filter(({ type }) => type === "Actor")).toHaveLength(3);
    // Nothing of the world's own is written to, even to be put back.
    const own = new Set([...made.map(({ id }) => id), "core.time"]);
    expect(writes.filter(({ id, sceneId }) => !own.has(sceneId ?? id))).toEqual([]);
  },
);

test("from the settings it asks first, and is refused while anyone else is connected", async ({ sit }) => {
  const table = await sit({ world: world(), selected: [], users: ["gm", "player"] });
  const { gm, player } = table;
  const before = await table.world();
  await expect(call(player, "selfTest")).rejects.toThrow("Only a GM");
  await expect(call(gm, "selfTest")).rejects.toThrow("Connected now: Player.");
  await button(await gm.openSettings(), "Run the self-test").press("Enter");
  await expect(dialog(gm)).toContainText("forward one second and back");
  await expect(button(dialog(gm), "Run it")).toBeFocused();
  await enter(table);
  await expect(dialog(gm)).toContainText("Connected now: Player.");
  expect(await table.writes()).toEqual([]);

  // With no scene active, Foundry activates the test's and shows it.
  await player.leave();
  await button(dialog(gm), "Run it").press("Enter");
  await expect(dialog(gm).getByRole("status")).toContainText("Failed: 0. Skipped: 6.", { timeout: 50_000 });
  await expect(dialog(gm).getByRole("textbox")).toBeFocused();
  expect(await table.world()).toEqual(before);
  expect(await viewOf(gm)).toMatchObject({ scene: undefined, active: undefined });
});

test("it compares our answers with Foundry's own where there are any, and stops if someone joins", async ({
  sit,
}) => {
  // These stand for Foundry's members. They are right but for the walls, which stop nothing.
  function beforeInit() {
    CONFIG.Canvas.polygonBackends = { sound: { testCollision: () => false } };
    Hooks.on("createScene", ({ regions }) => {
      for (const region of regions)
        region.testPoint = ({ x, y }) => new PIXI.Polygon(region.polygons[0].points).contains(x, y);
    });
    Hooks.on("canvasReady", ({ scene }) => {
      for (const { object, x, y, width, height } of scene.tiles)
        object.bounds = { left: x, top: y, right: x + width, bottom: y + height };
      for (const { object, hidden, darkness } of scene.sounds) object.isAudible = !hidden && !darkness.min;
    });
  }
  const table = await sit({ beforeInit });
  const before = await table.world();
  const { results } = await call(table.gm, "selfTest");
  expect(idsOf(results, "skipped")).toEqual([]);
  expect(idsOf(results, "failed")).toEqual(["oneWayWalls", "partialWalls"]);
  expect(failuresIn(results)[0].detail).toContain(
    "For oneWayLeft, 15 ft north, it expected true and saw false.",
  );

  await table.gm.lag(100);
  const running = table.gm.evaluate("game.modules.get('keen-ears').api.selfTest()");
  await expect(table.gm.notifications).toHaveCount(2);
  await table.join("player");
  expect((await running).results.slice(-2)).toMatchObject([
    { status: "skipped", detail: expect.stringContaining("Someone else connected.") },
    { id: "clearedUp", status: "passed" },
  ]);
  expect(await table.world()).toEqual(before);
});

test("probes that throw fail alone, and the world is still put back", async ({ sit }) => {
  // This Foundry loses the clock's options, so that taking the second back looks like a GM's own doing.
  function beforeInit() {
    const { advance } = game.time;
    game.time.advance = (seconds) => advance(seconds);
  }
  const table = await sit({ beforeInit, without: ["game.packs"] });
  await check(table, "listen", ELF);
  const before = await table.world();
  await table.failNext({ type: "Clock", skip: 1 });
  await table.failNext({ type: "Wall", action: "update" });
  await table.failNext({ type: "Actor", action: "delete" });
  const { results, text } = await call(table.gm, "selfTest");
  expect(idsOf(results, "failed")).toEqual(["packs", "clock", "door"]);
  expect(text.split("\n")[2]).toMatch(/^FAILED +\[clock\] .* The server refused to update Clock\.$/);
  expect(await table.world()).toEqual(before);
});

test("after a reload in the middle it offers to clear up, clock and all", async ({ sit }) => {
  const table = await sit({ beforeInit });
  const { gm } = table;
  const before = await table.world();
  const start = () => gm.evaluate("void game.modules.get('keen-ears').api.selfTest()");

  await table.holdNext({ type: "Clock", applied: true });
  await start();
  await expect.poll(async () => (await table.world()).worldTime).toBe(before.worldTime + 1);
  await expect(call(gm, "selfTest")).rejects.toThrow("already running");
  await gm.reload();
  await expect(dialog(gm)).toContainText("Scenes: 1. Actors: 3. Chat messages: 0.");
  await enter(table);
  expect(await table.world()).toEqual(before);

  // A card is then half written.
  await table.holdNext({ type: "ChatMessage", action: "update" });
  await start();
  await expect.poll(async () => (await table.world()).messages.length).toBe(2);
  await gm.reload();
  await button(dialog(gm), "Cancel").click();
  await gm.reload();
  await button(dialog(gm), "Delete them").click();
  expect(await table.world()).toEqual(before);
  expect(await gm.evaluate("published")).toBe(0);
  await gm.reload();
  await expect(gm.windows).toHaveCount(0);
});

/** Traps that go off. Where tokens end up is worked out in test/checks/spring.test.ts. */
import {
  behavior,
  BOTH,
  button,
  card,
  cards,
  clock,
  dungeon,
  expect,
  prepared,
  press,
  regionOf,
  said,
  scene,
  stored,
  test,
  tile,
  WITH_PLAYER,
  writesOf,
} from "./play.js";

const FILE = ["human", "dwarf", "elf", "halfling"];

/** The party is in single file in the corridor, heading west for the pit at x = 500. */
const inCorridor = (edit?) =>
  dungeon((parts) => {
    for (const [rank, id] of FILE.entries()) Object.assign(parts.token(id), { x: 600 + 100 * rank, y: 1500 });
    edit?.(parts);
  });

const placesOf = async (table, ids = FILE) => {
  const { tokens } = (await table.world()).scenes[0];
  return ids.map((id) => tokens.find(({ _id }) => _id === id)).map(({ x, y }) => (y === 1500 ? x : [x, y]));
};

test(
  "four who are dragged over a pit make one card, and one click leaves the first in it",
  BOTH,
  async ({ sit }) => {
    const table = await sit({ world: inCorridor(), users: ["gm", "gm2", "player"], sidebar: "collapsed" });
    const { gm, gm2, player } = table;
    await gm.evaluate("window.summaries = []; Hooks.on('keenEars.checked', (one) => summaries.push(one))");
    await player.drag(FILE.toReversed(), [{ x: 400, y: 1500 }]);
    await expect(cards(gm)).toHaveCount(1);
    await expect(card(gm)).toBeInViewport();
    await expect(card(gm)).toContainText(
      /Aldric walks into a trap\s+spiked-pit.*A guess.*Behind: Borin, Sylvara, Pip/s,
    );
    expect([await placesOf(table), await clock(table), await gm.evaluate("summaries")]).toEqual([
      [100, 200, 300, 400],
      0,
      [],
    ]);

    await press(gm, card(gm), "Show on the map");
    expect([await gm.centre(), await player.drawings()]).toEqual([{ x: 550, y: 1550 }, []]);

    await press(gm, card(gm), "Spring it");
    expect(await placesOf(table)).toEqual([500, 600, 700, 800]);
    await expect(player.tile("corridorPit")).toBeVisible();
    await expect(said(player)).toHaveText(["A trap goes off!"]);
    const ours = (await writesOf(table, "Token")).filter(({ user }) => user === "gm");
    expect(ours.map(({ options }) => options.bypass)).toEqual([true, true, true, true]);

    // The card holds all that its buttons need.
    await expect(card(gm2)).toBeInViewport();
    await table.reload();
    await gm2.sidebarToggle.click();
    await press(gm2, card(gm2), "Undo");
    expect([await placesOf(table), (await stored(table, "tiles", "corridorPit")).hidden]).toEqual([
      [100, 200, 300, 400],
      true,
    ]);
    await expect(said(player)).toHaveCount(0);
    await press(gm2, card(gm2), "Step back");
    expect([await placesOf(table), await table.rolled()]).toEqual([[600, 700, 800, 900], []]);
    await expect(cards(gm2)).toHaveCount(1);
  },
);

test("those who were following make way, and whoever stood there does not", async ({ sit }) => {
  const table = await sit({
    world: inCorridor(({ token }) => Object.assign(token("henchman1"), { x: 800, y: 1500 })),
  });
  await table.gm.drag(FILE.slice(0, 3), [{ x: 400, y: 1500 }]);
  await press(table.gm, card(table.gm), "Spring it");
  expect(await placesOf(table, [...FILE, "henchman1"])).toEqual([500, 600, 700, 900, 800]);
});

test("until the GM clicks, a player sees what they would over bare floor", async ({ sit }) => {
  const seen = [];
  for (const [die, hasPit, count] of [
    [1, true, 1],
    [6, true, 0],
    [1, false, 0],
  ]) {
    const world = inCorridor(
      ({ scene }) => (scene.tiles = scene.tiles.filter(({ _id }) => hasPit || _id !== "corridorPit")),
    );
    const table = await sit({ world, rules: "x-in-6", users: WITH_PLAYER });
    await table.dice(die);
    await table.player.drag(["human"], [{ x: 200, y: 1500 }]);
    await expect(cards(table.gm)).toHaveCount(count);
    seen.push([
      await table.player.appearance(),
      (await table.writes()).filter(({ type }) => type !== "ChatMessage").length,
    ]);
  }
  expect(seen.slice(1)).toEqual([seen[0], seen[0]]);
});

test(
  "the arrow keys set off a region's trap while the GM views another scene, and followers join for a while",
  BOTH,
  async ({ sit }) => {
    const world = inCorridor(({ world, scene: own }) => {
      world.scenes.push(scene("elsewhere"));
      const box = { type: "rectangle", x: 400, y: 1400, width: 200, height: 300 };
      own.tiles = [];
      own.regions = [
        {
          ...regionOf("r", [box, { ...box, x: 420, y: 1520, width: 60, height: 60, hole: true }]),
          name: "Pit trap",
        },
      ];
    });
    const table = await sit({ world, users: WITH_PLAYER, clock: "manual" });
    const { gm, player } = table;
    await gm.view("elsewhere");
    await player.select(...FILE);
    const step = async () => {
      await table.page.keyboard.press("ArrowLeft");
      await table.settled();
    };

    await player.evaluate("window.focus()");
    await step();
    await step();
    await expect(cards(gm)).toHaveText([
      /Aldric walks into a trap\s+Pit trap · The Barrow Halls.*Behind: Borin\s/s,
    ]);
    await table.advance(15_000);
    await step();
    await expect(cards(gm)).toHaveCount(2);
    // Aldric has stood in the region's hole, and crosses its far side.
    await expect(card(gm)).toContainText(/Aldric walks into a trap.*Behind: Sylvara/s);

    await press(gm, card(gm), "Not a secret");
    await step();
    await expect(cards(gm)).toHaveCount(2);
    await press(gm, card(gm), "It is one after all");
    await expect(button(card(gm), "Spring it")).toBeVisible();
  },
);

test("fliers, tidying, other modules' traps and a table with no GM set off nothing", async ({ sit }) => {
  const hurts = { active: true, trigger: ["enter"], actions: [{ action: "attack" }] };
  const world = inCorridor(({ scene }) => {
    scene.tiles.push(tile("blade", 700, 1500, { flags: { "monks-active-tiles": hurts } }));
    const shapes = [{ type: "rectangle", x: 800, y: 1500, width: 100, height: 100 }];
    scene.regions.push({
      ...regionOf("r", shapes, { behaviors: [behavior("pause", "pauseGame")] }),
      name: "Gas trap",
    });
  });
  const table = await sit({ world, users: WITH_PLAYER });
  const { gm, player } = table;
  const [west, east] = [
    { x: 100, y: 1500 },
    { x: 900, y: 1500 },
  ];
  for (const how of [{ action: "fly" }, { action: "blink" }, { ignoreWalls: true }, { method: "undo" }])
    await player.move("halfling", [west, east], how);
  await gm.move("halfling", [
    { ...east, elevation: 5 },
    { ...west, elevation: 5 },
    { ...east, elevation: 5 },
    { ...east, elevation: 0 },
  ]);
  await player.move("halfling", [{ x: 600, y: 1500 }]);
  await gm.move("orc1", [east, west]);
  await gm.leave();
  await player.move("halfling", [west]);
  await table.join("gm");
  await expect(cards(table.gm)).toHaveCount(0);

  // A trap that is moved or added is watched at once.
  await table.gm.update("corridorPit", { x: 200 });
  await player.move("halfling", [{ x: 300, y: 1500 }]);
  await expect(cards(table.gm)).toHaveText([/Pip walks into a trap/]);
});

test("opening a trapped door makes a card, unless another module fires it", async ({ sit }) => {
  const world = dungeon(({ wall, token }) => {
    const trap = prepared({ trap: "minorTrap", name: "Needle", words: "a needle darts from the lock" });
    wall("orcDoor").flags = trap;
    wall("emptyDoor").flags = {
      ...trap,
      "monks-active-tiles": { open: true, entity: '{"id":"Scene.a.Tile.b"}' },
    };
    Object.assign(token("dwarf"), { x: 200, y: 1000 });
  });
  const table = await sit({ world, users: WITH_PLAYER });
  const { gm, player } = table;
  for (const door of ["emptyDoor", "orcDoor"]) await player.door(door).click();
  await table.settled();
  await expect(cards(gm)).toHaveText([/A trapped door opens beside Pip\s+Needle/]);
  await press(gm, card(gm), "Spring it");
  await expect(said(player)).toHaveText(["A trap goes off: a needle darts from the lock."]);
  expect(await writesOf(table, "Token")).toEqual([]);
});

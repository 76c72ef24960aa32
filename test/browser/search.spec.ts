import {
  attempts,
  BOTH,
  box,
  card,
  cards,
  check,
  clock,
  dialog,
  diceFor,
  door,
  dungeon,
  enter,
  expect,
  flagsOn,
  group,
  prepared,
  press,
  row,
  said,
  scene,
  select,
  stored,
  test,
  ticked,
  token,
  typed,
  wall,
  WITH_PLAYER,
} from "./play.js";

const bySecretDoor = (edit?) =>
  dungeon((parts) => {
    Object.assign(parts.token("elf"), { x: 700, y: 1000 });
    Object.assign(parts.token("human"), { x: 600, y: 1000 });
    edit?.(parts);
  });

test("the HUD searches for everyone selected; telling, revealing and undoing are separate", async ({
  sit,
}) => {
  const world = bySecretDoor(({ wall }) => (wall("secretDoor").ds = 2));
  const table = await sit({ world, users: WITH_PLAYER });
  const { gm, player } = table;
  const hud = await gm.openHud("elf");
  await gm.select("elf", "human");
  await press(gm, hud, "Search");
  await expect(ticked(gm)).toHaveText(["Sylvara", "Aldric"]);
  await expect(group(dialog(gm), "Sylvara")).toContainText("secret 17%");
  await table.dice(17, 9);
  await enter(table);
  await expect(card(gm).locator(".ke-outcome")).toHaveText(["Found", "Missed"]);
  expect(await clock(table)).toBe(600);

  await press(gm, card(gm), "Tell each player");
  await expect(said(player).locator("p")).toHaveText([
    "Close by, Sylvara finds a secret door to the south.",
    "Aldric finds nothing.",
  ]);
  await expect(player.door("secretDoor")).toHaveCount(0);
  await press(gm, card(gm), "Reveal: Secret door (south)");
  expect(await stored(table, "walls", "secretDoor")).toMatchObject({ door: 1, ds: 2 });
  await expect(player.messages).toHaveCount(1);

  await press(gm, card(gm), "Undo");
  expect(await stored(table, "walls", "secretDoor")).toMatchObject({ door: 2, ds: 2 });
  expect([await attempts(table), await clock(table)]).toEqual([{}, 0]);
});

test(
  "one roll is read against each trap by its kind, and a reveal tells the finder",
  BOTH,
  async ({ sit }) => {
    const world = bySecretDoor(({ scene, actor }) => {
      actor("human").flags = typed({ findTraps: 50 });
      scene.tokens.push(
        token("chest", null, 800, 900, { hidden: true, flags: prepared({ trap: "minorTrap", modifier: 1 }) }),
      );
    });
    const table = await sit({ world, users: WITH_PLAYER });
    const { gm, player } = table;
    await check(table, "search", { tokens: ["elf", "human"], for: "traps" }, 48, 50);
    await expect(row(card(gm), "Sylvara")).toContainText(
      /Minor trap: Chest[^]*Found[^]*Prepared modifier \+5[^]*Major trap[^]*Only a thief/,
    );
    await press(gm, card(gm), "Reveal: Major trap");
    await expect(said(player)).toHaveText([
      /^\s*Close by, Aldric finds a trap to the northeast\.\s+Disarm\s*$/,
    ]);
    await expect(player.tile("trap")).toBeVisible();
    await press(gm, card(gm), "Reveal: Minor trap");
    await expect(player.token("chest")).toBeVisible();
    await press(gm, card(gm), "Undo");
    await expect(player.tile("trap").or(player.token("chest"))).toHaveCount(0);
  },
);

test("a wall, token or tile is marked in its configuration", BOTH, async ({ sit, generation }) => {
  const table = await sit({ rules: "palladium", world: bySecretDoor() });
  const { gm } = table;
  let config = await gm.openConfig("secretDoor");
  await box(config, "Merely concealed").check();
  await select(config, "Difficulty").selectOption("difficult");
  await config.getByRole("spinbutton", { name: "Modifier" }).fill("-2");
  await press(gm, config, "Save Changes");
  await check(table, "search", { tokens: ["elf"] }, 18);
  await expect(card(gm)).toContainText(/Concealed door[^]*Found\s+d20: 18 -1 = 17, needs 17 or more/);

  for (const [list, id] of [
    ["tokens", "orc1"],
    ["tiles", "trap"],
  ]) {
    config = await gm.openConfig(id);
    await select(config, "Trap").selectOption("minorTrap");
    await box(config, "This is a door").check();
    await press(gm, config, "Save Changes");
    expect(flagsOn(await stored(table, list, id)).prep).toMatchObject({
      v: 1,
      trap: "minorTrap",
      door: true,
    });
  }
  if (generation === 14) await expect(await gm.openPalette("secretDoor")).not.toContainText("Keen Ears");
});

test("a configuration that is rebuilt ten times has our inputs once, and saves them", async ({ sit }) => {
  const table = await sit();
  const { gm } = table;
  await gm.evaluate("void Hooks.once('renderWallConfig', (sheet) => (window.sheet = sheet))");
  const config = await gm.openConfig("secretDoor");
  await gm.evaluate("Promise.all(Array.from({ length: 10 }, () => sheet.render())).then(() => 0)");
  await table.settled();
  await box(config, "Merely concealed").check();
  await press(gm, config, "Save Changes");
  expect(flagsOn(await stored(table, "walls", "secretDoor")).prep).toEqual({
    v: 1,
    concealed: true,
    cache: false,
    clue: false,
    name: "",
    note: "",
    words: "",
    trap: "",
    modifier: null,
  });
});

test("a form that would be saved to several walls has none of our inputs", async ({ sit }) => {
  const { gm } = await sit();
  await gm.evaluate("void canvas.walls.controlled.push(...canvas.scene.walls.map((wall) => wall.object))");
  await expect(await gm.openConfig("secretDoor")).not.toContainText("Keen Ears");
});

test("counters are shown and reset by character or by scene", async ({ sit }) => {
  const table = await sit();
  const { gm } = table;
  await check(table, "listen", { door: "orcDoor" });
  await check(table, "search", { tokens: ["elf"] });
  await gm.tool("keenEarsCounters").click();
  const window = gm.window("History of attempts");
  await expect(window.getByRole("row", { name: "Sylvara" }).getByRole("cell")).toHaveText([
    "1",
    "1",
    "0",
    "0",
    "0",
    "0",
    "2",
    "Reset",
  ]);
  await press(gm, window, "Reset Sylvara");
  await check(table, "search", { tokens: ["elf"] });
  // What was counted before the reset is not taken back a second time.
  await press(gm, cards(gm).nth(1), "Undo");
  expect(await attempts(table)).toEqual({ elf: 1, halfling: 1, human: 1 });
  await press(gm, window, "New expedition");
  expect(await attempts(table)).not.toEqual({});
  await press(gm, dialog(gm), "Yes");
  expect(await attempts(table)).toEqual({});
});

test("a duplicated scene keeps its preparation and shares no counters", async ({ sit }) => {
  const first = await sit({
    world: dungeon(({ wall }) => (wall("orcDoor").flags = prepared({ back: { text: "a harp" } }))),
  });
  await check(first, "listen", { tokens: ["elf"] });
  const world = await first.world();
  world.scenes.push({ ...JSON.parse(JSON.stringify(world.scenes[0])), _id: "copy" });

  const table = await sit({ world });
  await check(table, "listen", { scene: "copy", tokens: ["elf"] });
  await expect(card(table.gm)).toContainText(/Attempt 1 here[^]*Prepared: “a harp”/);
  expect((await table.world()).scenes[0]).toEqual(world.scenes[0]);
});

const GRIDS = {
  "5 ft squares": { type: 1, size: 100, distance: 5, units: "ft" },
  "10 ft squares": { type: 1, size: 70, distance: 10, units: "Feet" },
  "1.5 m squares": { type: 1, size: 140, distance: 1.5, units: "m" },
  hexes: { type: 2, size: 100, distance: 5, units: "ft." },
  "no grid": { type: 0, size: 50, distance: 1, units: "yd" },
};

test("reach is ten feet to a wall's nearest point, on any grid", async ({ sit }) => {
  const table = await sit({
    world: dungeon(({ world, actor }) => {
      const tokens = [
        token("small", actor("elf"), 2000, 2000),
        token("large", actor("human"), 6000, 2000, { width: 3, height: 3 }),
      ];
      const walls = ["near", "far", "diagonal", "diagonalFar", "nearLarge", "farLarge", "behind"].map((id) =>
        door(id, [0, 0, 1, 1], { door: 2 }),
      );
      world.scenes = Object.entries(GRIDS).map(([name, grid], index) =>
        structuredClone(
          scene(`grid${index}`, { name, grid, tokens, walls: [...walls, wall("between", [0, 0, 1, 1])] }),
        ),
      );
    }),
  });

  for (const [index, { size, distance, units }] of Object.values(GRIDS).entries()) {
    const foot = size / distance / ({ m: 1 / 0.3048, yd: 3 }[units] ?? 1);
    await table.gm.evaluate(
      async ({ id, foot, size }) => {
        const { tokens, walls } = game.scenes.get(id);
        // Long walls, whose middles and ends are all out of reach. They stop short of crossing each other.
        const put = (wall, token, ...feet) => {
          const { x, y } = tokens.get(token).getCenterPoint();
          return walls
            .get(wall)
            .update({ c: feet.map((value, at) => Math.round((at % 2 ? y : x) + value * foot)) });
        };
        await put("near", "small", -2, -9.8, 60, -9.8);
        await put("far", "small", -2, 10.4, 60, 10.4);
        await put("diagonal", "small", -5.9, 7.9, -40, -26.2);
        await put("diagonalFar", "small", 6.4, 8.4, 14.8, 0);
        await put("between", "small", 3, -3, 3, 3);
        await put("behind", "small", 5, -1, 5, 1);
        const square = size / foot;
        await put("nearLarge", "large", square + 9.8, -2, square + 9.8, 60);
        await put("farLarge", "large", -square - 10.4, -2, -square - 10.4, 60);
      },
      { id: `grid${index}`, foot, size },
    );
    const { good } = diceFor("adnd1e");
    const { results } = await check(
      table,
      "search",
      { scene: `grid${index}`, tokens: ["small", "large"] },
      ...good,
      ...good,
    );
    expect(
      results.map(({ found }) => found),
      Object.keys(GRIDS)[index],
    ).toEqual([["near", "diagonal"], ["nearLarge"]]);
  }
});

test("an unknown unit counts a square as five feet, and the card says so", async ({ sit }) => {
  const world = bySecretDoor(({ scene }) => Object.assign(scene.grid, { distance: 1, units: "paces" }));
  const table = await sit({ world });
  await check(table, "search", { tokens: ["elf"] }, 1);
  await expect(card(table.gm)).toContainText(/one square counts as 5 feet[^]*Found/);
});

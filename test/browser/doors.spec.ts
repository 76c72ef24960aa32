import {
  call,
  card,
  cards,
  check,
  dialog,
  door,
  dungeon,
  ELF,
  enter,
  expect,
  monster,
  prepared,
  press,
  status,
  stored,
  test,
  tile,
  token,
  wall,
  WITH_PLAYER,
} from "./play.js";

const picture = (name) => ({ texture: { src: `data:,${name}`, anchorX: 0.5, anchorY: 0.5 } });

test("what players cannot see is neither offered nor accepted; Reveal shows it until Undo", async ({
  sit,
}) => {
  const world = dungeon(({ world, scene }) => {
    const [stalker, snare] = ["stalker", "snare"].map((id) =>
      monster(id, "elemental", { effects: status("invisible") }),
    );
    const flags = prepared({ trap: "minorTrap" });
    world.actors.push(stalker, snare);
    scene.tokens.push(
      token("stalker", stalker, 200, 700),
      token("snare", snare, 400, 700, { flags, actorLink: true }),
    );
    scene.tiles.push(
      tile("pit", 300, 800, { alpha: 0, flags, ...picture("pit") }),
      tile("rug", 200, 800, { alpha: 0.1 }),
    );
  });
  const table = await sit({ world, users: WITH_PLAYER });
  const { gm, player } = table;
  async function offered() {
    await call(player, "search", { tokens: ["elf"], object: "rug", dialog: true });
    const values = await dialog(player)
      .locator("input[type=radio]")
      .evaluateAll((inputs) => inputs.map(({ value }) => value));
    await table.page.keyboard.press("Escape");
    await expect(player.windows).toHaveCount(0);
    return ["stalker", "snare", "pit", "rug"].filter((id) => values.some((value) => value.endsWith(id)));
  }

  expect(await offered()).toEqual(["rug"]);
  for (const object of ["stalker", "snare", "pit"])
    await expect(call(player, "search", { tokens: ["elf"], object })).rejects.toThrow("players can see");

  await check(table, "search", { tokens: ["elf"], for: "traps" }, 1);
  const reveals = card(gm).getByRole("button", { name: /^Reveal/, includeHidden: true });
  await expect(reveals).toHaveCount(2);
  for (const name of [/^Reveal.*east/, /^Reveal.*south/]) await press(gm, card(gm), name);
  expect(await offered()).toEqual(["snare", "pit", "rug"]);

  await press(gm, card(gm), "Undo");
  expect(await offered()).toEqual(["rug"]);
  expect(await stored(table, "tiles", "pit")).toMatchObject({ alpha: 0, hidden: false });
});

test("Reveal shows both leaves of a cell's door and no other", async ({ sit }) => {
  const world = dungeon(({ scene, token }) => {
    scene.walls = [
      wall("north", [100, 100, 700, 100]),
      ...[100, 300, 500, 700].map((x) => wall(`side${x}`, [x, 100, x, 300])),
      door("west", [100, 300, 300, 300], { door: 2 }),
      door("middle", [300, 300, 500, 300], { door: 2 }),
      door("left", [500, 300, 600, 300], { door: 2 }),
      door("right", [600, 300, 700, 300], { door: 2 }),
    ];
    Object.assign(token("elf"), { x: 500, y: 100 });
  });
  const table = await sit({ world });
  const { gm } = table;
  const shown = async () =>
    (await table.world()).scenes[0].walls.flatMap(({ _id, door }) => (door === 1 ? [_id] : []));

  await check(table, "search", { tokens: ["elf"], area: "room" }, 1);
  await press(gm, card(gm), /^Reveal/);
  expect(await shown()).toEqual(["left", "right"]);
  await press(gm, card(gm), "Undo");
  expect(await shown()).toEqual([]);
});

test("a check beyond a limit is refused by name, and strays that take no part stop nothing", async ({
  sit,
}) => {
  const world = dungeon(({ scene, token }) => {
    token("dwarf").x = 9e17;
    scene.walls.push(wall("endless", [1300, 1500, 9e17, 1500]), door("farDoor", [9e17, 0, 9e17, 100]));
    scene.tiles.push(tile("farTile", 9e17, 0, { flags: prepared({ door: true }) }));
  });
  const table = await sit({ world });
  const { gm } = table;
  await expect(call(gm, "search", { tokens: ["elf", "dwarf"] })).rejects.toThrow(/Borin .* 1000000 pixels/);
  await expect(call(gm, "listen", { ...ELF, door: "farDoor" })).rejects.toThrow("1000000 pixels");
  await call(gm, "search", { tokens: ["dwarf"], dialog: true });
  await expect(gm.notifications).toContainText(["Borin is off the map"]);
  await expect(cards(gm)).toHaveCount(0);

  await check(table, "listen", ELF, 1);
  await expect(card(gm)).toContainText("3 orcs");
  await call(gm, "search", { area: "room", dialog: true });
  await enter(table);
  await expect(cards(gm)).toHaveCount(2);

  await gm.evaluate(() => game.scenes.contents[0].update({ grid: { distance: 0.001 } }));
  await expect(call(gm, "listen", ELF)).rejects.toThrow("0.1 to 100000 feet");
});

import { loadExports } from "../../tools/load-exports.js";
import { absent, folder } from "../data/folder.js";
import {
  attempts,
  BOTH,
  box,
  button,
  call,
  card,
  cards,
  check,
  clock,
  dialog,
  door,
  dungeon,
  enter,
  expect,
  flagsOn,
  openDoors,
  openMore,
  ours,
  prepared,
  press,
  requests,
  said,
  select,
  stored,
  test,
  text,
  ticked,
  token,
  WITH_PLAYER,
  writesOf,
} from "./play.js";

const coloursOn = async (seat) => [
  ...new Set(
    (await seat.drawings()).flatMap(({ fill, line }) =>
      [fill?.color, line?.color].filter((colour) => colour && colour !== "#000000"),
    ),
  ),
];
const [YELLOW, BLUE, ORANGE, GREEN] = ["#ffd54a", "#3d9bff", "#ff7a33", "#35c95b"];

test(
  "nine search a room of a real map in two actions, the shading shows it, and a second search is refused",
  BOTH,
  async ({ sit, generation }) => {
    test.skip(absent, "There are no real actors or maps.");
    const setup = loadExports(["scenes/lich-tomb.json", "actors/dnd5e/perrin-halfling-monk.json"], folder);
    const { tokens } = setup.world.scenes[0];
    tokens.push(
      ...Array.from({ length: 8 }, (_, index) => ({
        ...structuredClone(tokens[0]),
        _id: `extra${index}`,
        actorLink: false,
      })),
    );
    const table = await sit({ ...setup, generation, selected: [], users: WITH_PLAYER });
    const { gm, player } = table;
    await gm.tool("keenEarsRoom").click();
    await expect(ticked(gm)).toHaveCount(9);
    expect(await coloursOn(gm)).toEqual([YELLOW]);
    await button(dialog(gm), "Show on the map").hover();
    await expect(dialog(gm)).toHaveCSS("opacity", "0.15");
    await enter(table);
    await expect(cards(gm)).toHaveCount(1);
    expect([Object.keys(await attempts(table)).length, await coloursOn(gm)]).toEqual([9, []]);

    await gm.tool("keenEarsSearched").click();
    expect([await coloursOn(gm), await player.drawings()]).toEqual([[BLUE, ORANGE], []]);
    await box(dialog(gm), "Trap searches").uncheck();
    await gm.view(null);
    await gm.view(setup.world.scenes[0]._id);
    expect(await coloursOn(gm)).toEqual([BLUE]);
    await expect(call(gm, "search", { area: "room", for: "both" })).rejects.toThrow("already searched");

    await call(gm, "openPreparation");
    await expect(dialog(gm).locator(".ke-search")).toContainText([/Search for/, /Search for/]);
    await press(gm, dialog(gm), "New expedition");
    expect(await attempts(table)).not.toEqual({});
    await enter(table);
    expect([await attempts(table), await coloursOn(gm)]).toEqual([{}, []]);
  },
);

test("a player asks for a side of the room or an object, and sees no outline and no name", async ({
  sit,
}) => {
  const world = dungeon(({ scene }) =>
    scene.tokens.push(
      token("chest", null, 400, 800, { name: "Zqchest", flags: prepared({ trap: "minorTrap" }) }),
    ),
  );
  const table = await sit({ world, users: WITH_PLAYER });
  const { gm, player } = table;
  await press(player, await player.openHud("human"), "Go over this room");
  await openMore(player);
  await box(dialog(player), "South side").check();
  await dialog(player).getByRole("radio", { name: "Search for doors", exact: true }).check();
  expect(await player.drawings()).toEqual([]);
  await press(player, dialog(player), "Ask");
  await call(player, "search", { tokens: ["elf"], for: "traps", dialog: true });
  await dialog(player).getByRole("radio", { name: "The thing to the southeast" }).check();
  await press(player, dialog(player), "Ask");
  await expect(requests(gm)).toContainText(["South side", "One object"]);

  await table.dice(1, 1);
  await press(gm, requests(gm).first(), "Roll all waiting");
  await press(gm, card(gm), "Tell each player");
  await expect(said(player).last()).toContainText(/Aldric finds a secret door.*Sylvara finds a trap/);
  await expect(player.locator("#chat")).not.toContainText("Zq");

  for (const [options, message] of [
    [{ object: "trap" }, "options.object must be a door, token or tile that players can see"],
    [{ area: "room", sides: ["up"] }, "options.sides must be one of"],
    [{ area: "room", within: "far" }, "options.within must be a distance"],
    [{ area: "room", object: "chest" }, "options.object does not go with options.area"],
  ]) {
    await expect(call(gm, "search", options)).rejects.toThrow(message);
  }
});

test("a finder alone gets a mark, and only their own Show the party reveals both leaves", async ({ sit }) => {
  const world = dungeon(({ scene, actor, wall, token }) => {
    actor("human").ownership = { player2: 3 };
    for (const id of ["elf", "human"]) Object.assign(token(id), { x: 700, y: 1000 });
    wall("secretDoor").c = [700, 1100, 750, 1100];
    scene.walls.push(door("leaf", [800, 1100, 750, 1100], { door: 2 }));
  });
  const table = await sit({ world, users: ["gm", "gm2", "player", "player2"] });
  const { gm, player, player2 } = table;
  const { messageId, results } = await check(table, "search", { tokens: ["elf", "human"] }, 1, 100);
  expect(results[0].found).toEqual(["secretDoor"]);
  const forge = (seat) =>
    seat.evaluate(
      (flags) => void ChatMessage.create({ whisper: ["gm"], flags }),
      ours({ showing: { card: messageId, find: "secretDoor" } }),
    );
  await forge(player);
  await press(gm, card(gm), "Tell the finder alone");
  await forge(player2);
  expect([await coloursOn(player), await coloursOn(player2), await writesOf(table, "Wall")]).toEqual([
    [GREEN],
    [],
    [],
  ]);

  await press(player, player.messages, "Show the party");
  expect((await writesOf(table, "Wall")).map(({ user, id, data }) => [user, id, data.door])).toEqual([
    ["gm", "secretDoor", 1],
    ["gm", "leaf", 1],
  ]);
  await expect(button(player.messages, "Show the party")).toHaveCount(0);
  await expect(player.messages.filter({ hasText: "finds a secret door" })).toHaveCount(1);
  expect(await coloursOn(player)).toEqual([]);
});

test(
  "an elf who walks past a hidden door rolls once, on the active GM's client, and only a success shows",
  BOTH,
  async ({ sit }) => {
    const world = dungeon(({ scene }) =>
      scene.walls.push(door("second", [1300, 650, 1300, 750], { door: 2 })),
    );
    const table = await sit({ world, users: ["gm", "gm2", "player"] });
    const { gm, player } = table;
    await gm.evaluate("window.tasks = []; void Hooks.on('keenEars.checked', ({ task }) => tasks.push(task))");
    const past = [
      { x: 300, y: 1000 },
      { x: 1100, y: 1000 },
    ];
    await player.move("human", past);
    await player.move("elf", [{ x: 700, y: 1000 }], { action: "blink" });
    await player.move("elf", [{ x: 300, y: 700 }], { method: "undo" });
    expect(await table.rolled()).toEqual([]);

    await table.dice(2, 1);
    for (let times = 0; times < 2; times++) await player.move("elf", past);
    await expect(cards(gm)).toHaveCount(0);
    await player.update("elf", { y: 600 });
    await expect(card(gm)).toContainText("In passing: Sylvara finds a secret door");
    expect([(await table.rolled()).length, await gm.evaluate("tasks"), await clock(table)]).toEqual([
      2,
      ["notice"],
      0,
    ]);
    await expect(player.messages).toHaveCount(0);
  },
);

test("Doors and traps says Mixed, follows the walls, marks what it shows, and loses nothing on closing", async ({
  sit,
}) => {
  const table = await sit({
    world: dungeon(
      ({ wall }) => (wall("cryptDoor").flags = prepared({ trap: "minorTrap", back: { text: "a harp" } })),
    ),
  });
  const { gm } = table;
  await openDoors(gm);
  await expect(dialog(gm)).toContainText("From the north side: “a harp”");
  for (const name of [/number 1$/, /number 2$/]) await box(dialog(gm), name).check();
  await expect(text(dialog(gm), "north side")).toHaveAttribute("placeholder", "Mixed");
  for (const name of ["number 2: Minor trap", "number 7"]) await box(dialog(gm), name).check();
  await expect(select(dialog(gm), "Kind").locator("option:checked")).toHaveText("Mixed");
  await gm.update("wall1", { flags: prepared({ trap: "majorTrap" }) });
  await press(gm, dialog(gm), "5. Major trap");
  const [bar, board] = [await dialog(gm).boundingBox(), await gm.locator("#board").boundingBox()];
  expect([await coloursOn(gm), bar.y + bar.height < board.y + board.height / 2]).toEqual([[YELLOW], true]);

  await press(gm, dialog(gm), "Back to the list");
  await text(dialog(gm), "Words for its finder").fill("a needle");
  await press(gm, dialog(gm), "Close Window");
  expect(flagsOn(await stored(table, "walls", "cryptDoor")).prep).toMatchObject({
    trap: "minorTrap",
    words: "a needle",
  });
  await gm.update("orc1", { x: 600, y: 100 });
  expect((await check(table, "search", { tokens: ["orc1"], for: "traps" })).results[0].barred).toBe(false);
  await expect(card(gm)).toContainText("Missed: Major trap (north)");
});

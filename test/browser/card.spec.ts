import {
  attempts,
  button,
  call,
  card,
  cards,
  check,
  clock,
  demoWorld,
  dialog,
  diceFor,
  dungeon,
  ELF,
  expect,
  flagsOn,
  hint,
  listenAt,
  ours,
  prepared,
  press,
  requests,
  row,
  said,
  stored,
  test,
  unfold,
  WITH_PLAYER,
} from "./play.js";

test("after a reload, each player is told their own result, or the party everyone's", async ({ sit }) => {
  const world = dungeon(({ actor }) => {
    actor("halfling").ownership = { player2: 3 };
    actor("human").ownership = {};
  });
  const table = await sit({ world, users: ["gm", "player", "player2"] });
  const { gm, player, player2 } = table;
  await listenAt(table, "orcDoor", 1, 20, 20);
  await hint(card(gm)).fill("dice on a table.");
  await hint(card(gm)).blur();
  await table.reload();

  await press(gm, card(gm), "Tell each player");
  await expect(said(player)).toHaveText(["At the door to the north, Sylvara hears dice on a table."]);
  await expect(said(player2)).toHaveText(["At the door to the north, Pip hears nothing."]);
  await expect(gm.notifications).toContainText("No player owns Aldric");
  await press(gm, row(card(gm), "Pip"), "Overrule");
  await press(gm, card(gm), "Tell the party");
  await expect(said(player2).last().locator("p")).toHaveText([
    "At the door to the north, Sylvara and Pip hear dice on a table.",
    "Aldric hears nothing.",
  ]);
});

test("undo takes back one check's counters, lockout and words, and its time", async ({ sit }) => {
  const table = await sit({ rules: "adnd2e", users: WITH_PLAYER });
  const { gm, player } = table;
  await check(table, "listen", ELF, 20);
  await press(gm, card(gm), "Tell each player");
  await check(table, "listen", { ...ELF, tokens: ["halfling"] }, 20);

  await press(gm, cards(gm).first(), "Undo");
  await expect(cards(gm).first()).toContainText("Undone");
  await expect(cards(gm).first().locator("button")).toHaveCount(0);
  await expect(player.messages).toHaveCount(0);
  expect([await attempts(table), await clock(table)]).toEqual([{ halfling: 1 }, 60]);

  const { results } = await check(table, "listen", { ...ELF, tokens: ["elf", "halfling"] }, 1, 1);
  expect(results.map(({ success }) => success)).toEqual([true, false]);
  await press(gm, card(gm), "Undo");
  expect([await attempts(table), await clock(table)]).toEqual([{ halfling: 1 }, 60]);
});

test("the card works by keyboard, and keeps the focus when it is redrawn", async ({ sit }) => {
  const table = await sit();
  const another = button(await unfold(await listenAt(table, "orcDoor")), "Another hint");
  const hints = new Set([await hint(card(table.gm)).inputValue()]);
  await another.focus();
  for (let presses = 0; presses < 2; presses++) {
    await table.page.keyboard.press("Enter");
    await table.settled();
    await expect(another).toBeFocused();
    hints.add(await hint(card(table.gm)).inputValue());
  }
  expect(hints.size).toBe(3);
});

test("damaged or newer data is reported by name and left in place, until the GM resets it", async ({
  sit,
}) => {
  const ledgers = { elf: { v: 1, places: "?" }, halfling: { v: 99 } };
  const world = dungeon(({ scene, actor, wall }) => {
    scene.flags = ours({ ledgers });
    scene.tiles[0].flags = ours({ prep: { trap: "minorTrap" } });
    actor("human").flags = ours({ character: { v: 2, ears: 3 } });
    actor("dwarf").flags = ours({ character: "junk" });
    wall("orcDoor").flags = prepared({ trap: 7, width: "5" });
  });
  const table = await sit({ world });
  const { gm } = table;
  await expect(call(gm, "listen", { tokens: ["halfling"] })).rejects.toThrow("newer version");
  const { results } = await check(table, "search", { tokens: ["human", "dwarf"], for: "traps" });
  expect(results).toHaveLength(2);
  await expect(card(gm)).toContainText(
    /the door at 350, 600 is damaged, in: trap[^]*data for Aldric comes from a newer version[^]*Borin is damaged/,
  );
  await press(gm, card(gm), "Go to the door");
  expect(await gm.centre()).toEqual({ x: expect.closeTo(350, 0), y: expect.closeTo(600, 0) });
  for (const name of ["the door", "Borin"]) await press(gm, card(gm), `Reset what is damaged on ${name}`);
  expect(flagsOn(await stored(table, "walls", "orcDoor")).prep).toEqual({ v: 1, trap: null, width: "5" });
  expect(flagsOn(await stored(table, "actors", "dwarf")).character).toEqual({ v: 1 });
  expect(flagsOn(await stored(table, "actors", "human")).character).toEqual({ v: 2, ears: 3 });

  await gm.select("elf");
  await listenAt(table, "orcDoor");
  await expect(gm.window("Listen")).toContainText("The history of Sylvara on this scene is damaged.");
  expect(flagsOn((await table.world()).scenes[0]).ledgers).toMatchObject(ledgers);
  await press(gm, dialog(gm), "Reset Sylvara");
  await gm.update("elf", { x: 600 });
  expect((await check(table, "search", { tokens: ["elf"], for: "traps" }, 1)).results[0].found).toEqual([
    "trap",
  ]);
  expect(flagsOn((await table.world()).scenes[0]).ledgers).toMatchObject({
    elf: { v: 3 },
    halfling: { v: 99 },
  });
});

test("an undo leaves the keen ears and the find that another card stands on", async ({ sit }) => {
  const table = await sit({ world: demoWorld() });
  const { gm } = table;
  const keenEars = async () => flagsOn(await stored(table, "actors", "elf")).character.keenEars;
  const door = async () => (await stored(table, "walls", "secretDoor")).door;
  await check(table, "listen", ELF, 3, 2, 5);
  await check(table, "listen", ELF, 5);
  expect(await table.rolled()).toHaveLength(4);
  for (const id of ["elf", "human"]) {
    await gm.update(id, { x: 700, y: 1000 });
    await check(table, "search", { tokens: [id] }, 1);
  }
  await press(gm, cards(gm).nth(3), "Reveal");
  await expect(button(cards(gm).nth(2), "Reveal")).toHaveCount(0);
  for (const index of [0, 2]) await press(gm, cards(gm).nth(index), "Undo");
  expect([await keenEars(), await door()]).toEqual([2, 1]);
  for (const index of [1, 3]) await press(gm, cards(gm).nth(index), "Undo");
  expect([await keenEars(), await door()]).toEqual([null, 2]);
});

test("two GMs acting in the same instant lose no attempt, and tell a player once", async ({ sit }) => {
  const table = await sit({ rules: "palladium", users: ["gm", "gm2", "player"] });
  const together = (act) => table.page.evaluate(act).then(table.settled);
  await together(() => {
    for (const [seat, door] of [
      ["gm", "orcDoor"],
      ["gm2", "cryptDoor"],
    ])
      void frames[seat].game.modules.get("keen-ears").api.listen({ tokens: ["elf"], door });
  });
  expect([await attempts(table), await clock(table)]).toEqual([{ elf: 2 }, 120]);
  await together(() => {
    for (const seat of ["gm", "gm2"]) frames[seat].document.querySelector("#chat [data-do=tellEach]").click();
  });
  await expect(table.player.messages).toHaveCount(1);
});

test.describe("a failed write is reported, and a retry finishes the job once", () => {
  async function failAndRetry(table, failure, act) {
    await table.failNext(failure);
    await act();
    await expect(table.gm.notifications.last()).toContainText("Keen Ears failed at");
    await table.gm.reload();
    await press(table.gm, card(table.gm), "Retry");
    await expect(button(card(table.gm), "Retry")).toHaveCount(0);
  }

  test("at each step of a search and of its undoing", async ({ sit }) => {
    const world = dungeon(({ token }) => Object.assign(token("elf"), { x: 700, y: 1000 }));
    const table = await sit({ world, users: WITH_PLAYER });
    const { gm, player } = table;
    const { good } = diceFor("adnd1e");
    const state = async () => [
      await attempts(table),
      await clock(table),
      (await stored(table, "walls", "secretDoor")).door,
    ];

    table.expectError("The server refused");
    await call(player, "search", { tokens: ["elf"] });
    await press(gm, requests(gm), "Roll for it");
    await table.failNext({ type: "ChatMessage", action: "create" });
    await press(gm, dialog(gm), "Roll");
    await expect(dialog(gm).getByRole("alert")).toContainText("Keen Ears could not do that");
    expect(await state()).toEqual([{}, 0, 2]);

    // The request is the first message to be updated, and the card the second.
    const steps = [
      [
        { type: "ChatMessage", action: "update" },
        { type: "ChatMessage", action: "delete" },
      ],
      [{ type: "Scene" }, { type: "Wall" }],
      [{ type: "Clock" }, { type: "Scene" }],
      [{ type: "ChatMessage", action: "update", skip: 1 }, { type: "Clock" }],
    ];
    for (const [index, [inCheck, inUndo]] of steps.entries()) {
      if (index) {
        await call(player, "search", { tokens: ["elf"] });
        await press(gm, requests(gm).last(), "Roll for it");
      }
      await table.dice(...good);
      await failAndRetry(table, inCheck, () => press(gm, dialog(gm), "Roll"));
      await press(gm, card(gm), "Reveal");
      expect(await state()).toEqual([{ elf: 1 }, 600, 1]);
      await failAndRetry(table, inUndo, () => press(gm, card(gm), "Undo"));
      expect(await state()).toEqual([{}, 0, 2]);
    }
    await expect(said(player)).toHaveText(Array(4).fill(/The GM took the roll back/));
  });

  test("keen ears, and telling the players", async ({ sit }) => {
    const table = await sit({ world: demoWorld(), users: WITH_PLAYER });
    const { gm, player } = table;
    const keenEars = () =>
      Promise.all(
        ["elf", "halfling"].map(async (id) => flagsOn(await stored(table, "actors", id)).character.keenEars),
      );
    const listen = () => check(table, "listen", { tokens: ["elf", "halfling"] }, 1, 1, 20, 1, 2, 20);
    await failAndRetry(table, { type: "Actor", skip: 1 }, listen);
    expect([await keenEars(), await attempts(table), await clock(table)]).toEqual([
      [1, 2],
      { elf: 1, halfling: 1 },
      60,
    ]);

    await failAndRetry(table, { type: "ChatMessage", action: "create" }, () =>
      press(gm, card(gm), "Tell each player"),
    );
    await expect(said(player)).toHaveText([/Sylvara has keen ears.*Pip has keen ears/]);
    await failAndRetry(table, { type: "Actor" }, () => press(gm, card(gm), "Undo"));
    expect([await keenEars(), await attempts(table), await clock(table)]).toEqual([[null, null], {}, 0]);
  });
});

test("a look-alike card posted by a player does nothing", async ({ sit }) => {
  const table = await sit({ users: WITH_PLAYER });
  await check(table, "listen", ELF);
  const { flags } = (await table.world()).messages[0];
  const content = await card(table.gm).evaluate((form) => form.innerHTML);
  await table.player.evaluate((data) => void ChatMessage.create(data), { content, flags, whisper: ["gm"] });

  const before = await table.writes();
  const forged = table.gm.messages.last();
  for (const name of ["Undo", "Listen again", "Tell the party", "Overrule"])
    await press(table.gm, forged, name);
  expect(await table.writes()).toEqual(before);
});

test("a new card's buttons are in view, however long the log", async ({ sit }) => {
  const table = await sit({ rules: "palladium" });
  for (let round = 0; round < 6; round++) await check(table, "notice", { tokens: ["elf"] }, 20);
  await expect(button(card(table.gm), "Tell each player")).toBeInViewport();
});

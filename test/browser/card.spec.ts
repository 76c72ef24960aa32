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
  RULES,
  said,
  stored,
  test,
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
  await expect(said(player)).toHaveText(["Sylvara hears dice on a table."]);
  await expect(said(player2)).toHaveText(["Pip hears nothing."]);
  await expect(gm.notifications).toContainText("No player owns Aldric");
  await press(gm, row(card(gm), "Pip"), "Overrule");
  await press(gm, card(gm), "Tell the party");
  await expect(said(player2).last().locator("p")).toHaveText([
    "Sylvara hears dice on a table.",
    "Pip hears dice on a table.",
    "Aldric hears nothing.",
  ]);
});

test("undo takes back one check's counters, lockout and words, and time only if nothing has moved it", async ({
  sit,
}) => {
  const table = await sit({ rules: "adnd2e", users: WITH_PLAYER });
  const { gm, player } = table;
  await check(table, "listen", ELF, 20);
  await press(gm, card(gm), "Tell each player");
  await check(table, "listen", { ...ELF, tokens: ["halfling"] }, 20);

  await press(gm, cards(gm).first(), "Undo");
  await expect(cards(gm).first()).toContainText("Undone");
  await expect(cards(gm).first().getByRole("button")).toHaveCount(0);
  await expect(player.messages).toHaveCount(0);
  expect([await attempts(table), await clock(table)]).toEqual([{ halfling: 1 }, 120]);

  const { results } = await check(table, "listen", { ...ELF, tokens: ["elf", "halfling"] }, 1, 1);
  expect(results.map(({ success }) => success)).toEqual([true, false]);
  await press(gm, card(gm), "Undo");
  expect([await attempts(table), await clock(table)]).toEqual([{ halfling: 1 }, 120]);
});

test("the card works by keyboard, and keeps the focus when it is redrawn", async ({ sit }) => {
  const table = await sit();
  const another = button(await listenAt(table, "orcDoor"), "Another hint");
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

test("damaged or newer data is reported and left in place", async ({ sit }) => {
  const ledgers = { elf: { v: 1, places: "?" }, halfling: { v: 2 } };
  const world = dungeon(({ scene, actor, wall }) => {
    scene.flags = ours({ ledgers });
    actor("human").flags = ours({ character: { v: 2, ears: 3 } });
    wall("orcDoor").flags = prepared({ trap: 7 });
  });
  const table = await sit({ world });
  const { gm } = table;
  await expect(call(gm, "listen", { tokens: ["halfling"] })).rejects.toThrow("newer version");
  await check(table, "listen", { tokens: ["human"] });
  await expect(card(gm)).toContainText(
    /data for a door is damaged[^]*data for Aldric comes from a newer version/,
  );
  expect(flagsOn(await stored(table, "actors", "human")).character).toEqual({ v: 2, ears: 3 });

  await gm.select("elf");
  await listenAt(table, "orcDoor");
  await expect(gm.window("Listen")).toContainText("The counters of Sylvara on this scene are damaged.");
  expect(flagsOn((await table.world()).scenes[0]).ledgers).toMatchObject(ledgers);
  await press(gm, dialog(gm), "Reset Sylvara");
  await check(table, "listen", ELF);
  expect(flagsOn((await table.world()).scenes[0]).ledgers).toMatchObject({
    elf: { places: [expect.any(Array)] },
    halfling: { v: 2 },
  });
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

  for (const rules of RULES) {
    test(rules, async ({ sit }) => {
      const world = dungeon(({ token }) => Object.assign(token("elf"), { x: 700, y: 1000 }));
      const table = await sit({ rules, world, users: WITH_PLAYER });
      const { gm, player } = table;
      const { good } = diceFor(rules);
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
      await expect(said(player)).toHaveText(Array(4).fill(/The GM has rolled/));
    });
  }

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

    await failAndRetry(table, { type: "ChatMessage", action: "create", skip: 1 }, () =>
      press(gm, card(gm), "Tell each player"),
    );
    await expect(said(player)).toHaveText([/^Sylvara/, /^Pip/]);
    await failAndRetry(table, { type: "Actor" }, () => press(gm, card(gm), "Undo"));
    expect([await keenEars(), await attempts(table), await clock(table)]).toEqual([[null, null], {}, 0]);
  });
});

for (const rules of RULES) {
  test(`a look-alike card posted by a player does nothing: ${rules}`, async ({ sit }) => {
    const table = await sit({ rules, users: WITH_PLAYER });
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
}

test("a new card's buttons are in view, however long the log", async ({ sit }) => {
  const table = await sit({ rules: "palladium" });
  for (let round = 0; round < 3; round++) await listenAt(table, "orcDoor");
  await expect(button(card(table.gm), "Undo")).toBeInViewport();
});

test("the party is not told of a hidden token, and nobody is told twice for another's overruling", async ({
  sit,
}) => {
  const table = await sit({
    users: WITH_PLAYER,
    world: dungeon(({ token }) => (token("orc1").hidden = true)),
  });
  const { gm, player } = table;
  await check(table, "listen", { tokens: ["elf", "halfling", "orc1"] }, 20, 20, 20);
  await press(gm, card(gm), "Tell the party");
  await press(gm, row(card(gm), "Pip"), "Overrule");
  await press(gm, card(gm), "Tell each player");
  await expect(said(player).locator("p")).toHaveText([
    "Sylvara hears nothing.",
    "Pip hears nothing.",
    /^Pip hears (?!nothing)/,
  ]);
});

test("the GM's own words make clean sentences, and carry over to the next listen", async ({ sit }) => {
  const world = dungeon(
    ({ wall }) => (wall("orcDoor").flags = prepared({ back: { text: "A woman weeping." } })),
  );
  const table = await sit({ rules: "palladium", world, users: WITH_PLAYER });
  const { gm, player } = table;
  await check(table, "listen", ELF, 20);
  await expect(hint(card(gm))).toHaveValue(/^a woman weeping, along with /);
  for (const [typed, told] of [
    ["Nothing.", "nothing"],
    [" Someone screaming! ", "someone screaming"],
    ["Grak snoring", "Grak snoring"],
  ]) {
    await hint(card(gm)).fill(typed);
    await table.dice(20);
    await press(gm, card(gm), "Listen again");
    await press(gm, card(gm), "Tell each player");
    await expect(said(player).last()).toHaveText(`Sylvara hears ${told}.`);
  }
});

test("the card warns of a listener who has walked away from the door", async ({ sit }) => {
  const table = await sit();
  await check(table, "listen", ELF);
  await expect(card(table.gm)).not.toContainText("from the door");
  await table.gm.update("elf", { y: 1150 });
  await press(table.gm, card(table.gm), "Listen again");
  await expect(card(table.gm)).toContainText("30 ft from the door");
});

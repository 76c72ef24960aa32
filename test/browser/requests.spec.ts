import {
  attempts,
  button,
  call,
  card,
  cards,
  clock,
  dialog,
  dungeon,
  enter,
  expect,
  ours,
  press,
  requests,
  row,
  said,
  scene,
  select,
  shiftClick,
  test,
  text,
  ticked,
  WITH_PLAYER,
  writesOf,
} from "./play.js";

test("one click answers everyone who waits for the same check, for one turn", async ({ sit }) => {
  const world = dungeon(({ actor }) => (actor("human").ownership = { player2: 3 }));
  const table = await sit({ world, users: ["gm", "player", "player2"] });
  const { gm, player, player2 } = table;
  await press(player, await player.openSheet("elf"), "Search");
  await dialog(player).getByRole("radio", { name: "Search for traps" }).check();
  await text(dialog(player), "Note").fill(" under the rug ");
  await enter(table);
  await call(player2, "search", { tokens: ["human"], for: "traps" });
  await call(player, "listen", { tokens: ["halfling"] });
  await expect(requests(player2)).toHaveCount(1);

  await press(gm, requests(gm).first(), "Roll for it");
  await expect(ticked(gm)).toHaveText(["Sylvara", "Aldric"]);
  await expect(dialog(gm).locator("q")).toHaveText("under the rug");
  await enter(table);
  expect([await attempts(table), await clock(table)]).toEqual([{ elf: 1, human: 1 }, 600]);
  await expect(requests(player)).toContainText(["The GM has rolled", "Waiting for the GM"]);
  expect((await writesOf(table, "ChatMessage", "create")).at(-1)).toMatchObject({
    user: "gm",
    data: { author: "gm" },
  });
});

test("a request waits for a GM, once per character, and can be withdrawn or declined", async ({ sit }) => {
  const table = await sit({ users: ["player"] });
  const { player } = table;
  await press(player, await player.openHud("elf"), "Listen");
  await expect(button(player.hud, /Notice|Silent/)).toHaveCount(0);
  await expect(dialog(player)).toContainText("No GM is online");
  await enter(table);
  await expect(call(player, "search", { tokens: ["elf"] })).rejects.toThrow("already has a request waiting");
  await press(player, requests(player), "Withdraw");
  await call(player, "search", { tokens: ["elf"] });

  const gm = await table.join("gm");
  await expect(requests(gm).first()).toContainText("Withdrawn");
  await press(gm, gm.messages, "Decline");
  await expect(said(player).last()).toHaveText("The GM declined the request for Sylvara.");
  await expect(gm.messages.getByRole("button")).toHaveCount(0);
  expect([await table.rolled(), await attempts(table)]).toEqual([[], {}]);
});

test("Shift+click asks for those in reach, and always offers a follow-up under 2e", async ({ sit }) => {
  const table = await sit({ rules: "adnd2e", users: WITH_PLAYER });
  const { gm, player } = table;
  await player.select("dwarf");
  await shiftClick(player, "orcDoor");
  await expect(player.notifications).toHaveText("Move within 10 feet of the door first.");
  await player.select("elf");
  await shiftClick(player, "orcDoor");
  await select(dialog(player), "Follow-up question").selectOption("race");
  await text(dialog(player), "Note").fill("x".repeat(501));
  await enter(table);
  await expect(dialog(player).getByRole("alert")).toHaveText(
    "That is 501 characters long, and the limit is 500.",
  );
  await text(dialog(player), "Note").press("Backspace");
  await enter(table);
  await expect(requests(gm)).toContainText(/Sylvara asks to listen\.\s+Asks: What race\?\s+x{500}/);
});

test("a question that the player's dialog no longer shows is not sent", async ({ sit }) => {
  const { player } = await sit({ rules: "adnd2e", users: ["player"] });
  await call(player, "listen", { tokens: ["elf"], dialog: true });
  await select(dialog(player), "Follow-up question").selectOption("race");
  for (const name of ["Search for doors", "Listen"]) {
    await dialog(player).getByRole("radio", { name }).check();
    await player.table.settled();
  }
  await expect(select(dialog(player), "Follow-up question")).toHaveValue("");
  await press(player, dialog(player), "Ask");
  await expect(requests(player)).toContainText("asks to listen");
  await expect(requests(player)).not.toContainText("What race?");
});

test("a request that cannot be used is refused with the reason", async ({ sit }) => {
  const table = await sit({ users: WITH_PLAYER });
  const { gm, player } = table;
  const sound = {
    v: 1,
    kind: "listen",
    scene: "dungeon",
    member: "elf",
    name: "Sylvara",
    note: "",
    state: "open",
  };
  for (const [change, reason] of [
    [{ member: "orc1" }, "its author does not own the character"],
    [{ member: "nobody" }, "its token has gone"],
    [{ door: "secretDoor" }, "its door has gone"],
    [{ kind: "notice" }, "its data is malformed"],
    [{ note: "x".repeat(501) }, "its data is malformed"],
    [{ member: { id: 1 } }, "its data is malformed"],
  ]) {
    await player.evaluate(
      (flags) => void ChatMessage.create({ whisper: ["gm"], flags }),
      ours({ request: { ...sound, ...change } }),
    );
    await table.settled();
    await expect(requests(gm).last()).toContainText(reason);
  }
  await expect(button(gm.messages, "Roll for it")).toHaveCount(0);

  await call(player, "listen", { tokens: ["halfling"] });
  await gm.remove("halfling");
  await press(gm, requests(gm).last(), "Roll for it");
  await expect(gm.notifications).toContainText("its token has gone");
  expect(await table.rolled()).toEqual([]);
});

test("a player who reopens a handled request gets no second roll", async ({ sit }) => {
  const table = await sit({ users: WITH_PLAYER });
  const { gm, player } = table;
  const { requestIds } = await call(player, "listen", { tokens: ["elf"] });
  await press(gm, requests(gm), "Roll for it");
  await enter(table);
  await player.evaluate(
    (id) => void game.messages.get(id).update({ "flags.keen-ears.request.state": "open" }),
    requestIds[0],
  );
  await table.settled();
  await expect(requests(gm)).toContainText("The GM has rolled");
  await expect(button(gm.messages, "Roll for it")).toHaveCount(0);
});

for (const other of ["gm", "gm2"]) {
  test(`two GMs make one roll, card and lapse of time for a request: gm and ${other}`, async ({ sit }) => {
    const table = await sit({ users: ["gm", other, "player"] });
    const [first, second, player] = table.seats;
    await call(player, "listen", { tokens: ["elf"] });
    for (const gm of [first, second]) await press(gm, requests(gm), "Roll for it");
    for (const gm of [second, first]) await press(gm, dialog(gm), "Roll");
    await expect(dialog(first).getByRole("alert")).toHaveText("That request has already been handled.");
    await expect(cards(first)).toHaveCount(1);
    expect(await table.rolled()).toHaveLength(1);
    expect([await attempts(table), await clock(table)]).toEqual([{ elf: 1 }, 60]);
  });
}

test("a GM on another scene, or with no canvas, gets the same result", async ({ sit }) => {
  const table = await sit({
    users: WITH_PLAYER,
    world: dungeon(({ world }) => world.scenes.push(scene("town"))),
  });
  const { gm, player } = table;
  const results = [];
  for (const view of ["dungeon", "town", null]) {
    await gm.view(view);
    await call(player, "listen", { tokens: ["elf"] });
    await table.dice(1);
    await press(gm, requests(gm).last(), "Roll for it");
    await press(gm, dialog(gm), "Roll");
    results.push([
      await row(card(gm), "Sylvara").textContent(),
      await card(gm).locator(".ke-nearby").textContent(),
    ]);
    await press(gm, card(gm), "Undo");
  }
  expect(results[0]).toEqual([expect.stringContaining("Success"), expect.stringContaining("Orc")]);
  expect(results).toEqual(Array(3).fill(results[0]));
});

test("a check that the GM starts answers those who asked for it, and a withdrawal unticks the character", async ({
  sit,
}) => {
  const table = await sit({ users: WITH_PLAYER });
  const { gm, player } = table;
  await call(player, "listen", { tokens: ["elf", "halfling"] });
  await shiftClick(gm, "orcDoor");
  await expect(ticked(gm)).toHaveText(["Sylvara", "Pip", "Aldric"]);
  await press(player, requests(player).last(), "Withdraw");
  await expect(ticked(gm)).toHaveText(["Sylvara", "Aldric"]);
  await press(gm, dialog(gm), "Roll");
  await expect(requests(player)).toContainText(["The GM has rolled", "Withdrawn"]);
  expect(await attempts(table)).toEqual({ elf: 1, human: 1 });
});

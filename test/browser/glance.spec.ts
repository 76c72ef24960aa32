import {
  attempts,
  BOTH,
  button,
  call,
  card,
  cards,
  check,
  clock,
  dialog,
  dungeon,
  expect,
  group,
  listenAt,
  press,
  requests,
  said,
  select,
  shiftClick,
  test,
  text,
  ticked,
  token,
  unfold,
  WITH_PLAYER,
} from "./play.js";

const NINE = Array.from({ length: 9 }, (_, index) => `hero${index}`);

/** Four orcs behind the door, nine more characters by the secret one, and a sidebar of 290 px. */
async function narrow(sit) {
  const world = dungeon(({ scene, actor }) => {
    scene.tokens.push(token("orc4", actor("orc"), 300, 200));
    scene.tokens.push(
      ...NINE.map((id, index) =>
        token(id, actor("henchman"), 600 + (index % 3) * 100, 1000, { name: `Torchbearer ${index}` }),
      ),
    );
  });
  const table = await sit({ world });
  await table.gm.frame.addStyleTag({ content: "#chat { flex-basis: 290px !important }" });
  return table;
}

async function heightOfLog({ messages }) {
  const [first, last] = [await messages.first().boundingBox(), await messages.last().boundingBox()];
  return last.y + last.height - first.y;
}

test("three listeners take at most 320 px, and three tries 500", BOTH, async ({ sit }) => {
  const table = await narrow(sit);
  const { gm } = table;
  await listenAt(table, "orcDoor", 1, 20, 1);
  await expect(card(gm).locator(".ke-verdict")).toHaveText("Sylvara and Aldric hear something");
  await expect(card(gm).getByText("4 orcs, 13 ft")).toBeVisible();
  await expect(card(gm).getByRole("button")).toHaveCount(3);
  await expect(card(gm).locator(".ke-arithmetic")).toHaveCount(3);
  expect(await heightOfLog(gm)).toBeLessThanOrEqual(320);

  await table.dice(20, 20, 20);
  await press(gm, card(gm), "Listen again");
  await listenAt(table, "orcDoor", 1, 1, 20);
  await expect(cards(gm).locator("summary")).toHaveText([
    /^Sylvara and Aldric hear/,
    "Nobody hears anything · At the door to the north",
    /Details/,
  ]);
  expect(await heightOfLog(gm)).toBeLessThanOrEqual(500);
});

test("nine searchers take at most 380 px, and a fold stays as the GM left it", async ({ sit }) => {
  const table = await narrow(sit);
  const { gm } = table;
  await check(table, "search", { tokens: NINE }, 1, 100, 100, 1, 100, 100, 100, 100, 100);
  expect(await heightOfLog(gm)).toBeLessThanOrEqual(380);
  for (const [name, open] of [
    ["Tell the party", true],
    ["Reveal", false],
  ]) {
    await card(gm).locator("summary").press("Enter");
    await press(gm, card(gm), name);
    await expect(card(gm).locator("details")).toHaveJSProperty("open", open);
  }
});

test("the dialog follows the clock and the tokens, and warns before a repeat from afar", async ({ sit }) => {
  const table = await sit();
  const { gm } = table;
  for (let round = 0; round < 3; round++) await listenAt(table, "orcDoor");
  await shiftClick(gm, "orcDoor");
  await expect(button(dialog(gm), "Rest, then listen")).toBeVisible();
  await gm.evaluate("void game.time.advance(300)");
  await expect(dialog(gm)).not.toContainText(/Strained|Rest, then listen/);

  await call(gm, "listen", { door: "cryptDoor", dialog: true });
  await expect(dialog(gm)).toContainText("Nobody is within 10 feet of this door.");
  await gm.update("elf", { x: 800, y: 600 });
  await expect(ticked(gm)).toHaveText(["Sylvara"]);
  await press(gm, dialog(gm), "Roll");

  await gm.update("elf", { x: 100, y: 1000 });
  const rolled = await table.rolled();
  await press(gm, card(gm), "Listen again");
  await expect(group(dialog(gm), "Sylvara")).toContainText("40 ft from the door");
  expect(await table.rolled()).toEqual(rolled);
  await press(gm, dialog(gm), "Roll");
  await expect(card(gm)).toContainText("Attempt 2 here");
});

test("one key rolls at the hovered door, and another repeats that", async ({ sit }) => {
  const table = await sit({ users: WITH_PLAYER });
  for (const seat of [table.player, table.gm]) {
    await seat.door("orcDoor").hover();
    for (const keys of ["Shift+L", "Alt+L"]) await table.page.keyboard.press(keys).then(table.settled);
    await expect(seat.windows).toHaveCount(0);
  }
  expect(await attempts(table)).toEqual({ elf: 2, halfling: 2, human: 2 });
});

test("a chosen question outlasts a telling", async ({ sit }) => {
  const table = await sit({ rules: "adnd2e", users: WITH_PLAYER });
  const { gm, player } = table;
  await check(table, "listen", { door: "orcDoor" }, 1, 1, 1);
  await select(await unfold(card(gm)), "Follow-up question").selectOption("direction");
  await press(gm, card(gm), "Tell each player");
  await table.dice(1, 1, 1);
  await press(gm, card(gm), "Follow up");
  await expect(text(card(gm), "Which way?")).toHaveCount(3);
  await expect(player.messages).toHaveCount(1);
});

test("Roll all waiting is one action, one turn and one whisper, and each request shows its true state", async ({
  sit,
}) => {
  const table = await sit({
    users: WITH_PLAYER,
    world: dungeon(({ token }) => Object.assign(token("human"), { x: 700, y: 1000 })),
  });
  const { gm, player } = table;
  await gm.evaluate("window.tasks = []; void Hooks.on('keenEars.checked', ({ task }) => tasks.push(task))");
  await call(player, "listen", { tokens: ["elf", "halfling", "dwarf"] });
  await call(player, "search", { tokens: ["human"] });
  await call(player, "search", { tokens: ["henchman1"], for: "traps" });
  await player.update("human", { x: 400 });
  await press(gm, requests(gm).nth(3), "Show where Aldric asked");
  expect(await gm.centre()).toEqual({ x: expect.closeTo(750, 0), y: expect.closeTo(1050, 0) });

  await table.dice(20, 20, 1, 100);
  await press(gm, requests(gm).first(), "Roll all waiting");
  await expect(card(gm).getByText("Aldric has moved 15 ft since asking.")).toBeVisible();
  expect([await clock(table), await gm.evaluate("tasks")]).toEqual([600, ["listen", "search", "search"]]);
  await expect(requests(player)).toContainText([
    /has rolled/,
    /has rolled/,
    /No attempt/,
    /has rolled/,
    /has rolled/,
  ]);
  await press(gm, card(gm), "Tell each player");
  await expect(said(player).last().locator("p")).toHaveText([
    "At the door to the north, Sylvara and Pip hear nothing.",
    /^From here, Borin makes no attempt/,
    "Close by, Aldric finds a secret door to the south.",
    "Henchman 1 finds nothing.",
  ]);
  await press(gm, card(gm), "Undo");
  await expect(said(player)).toHaveText(Array(5).fill(/took the roll back/));
});

test("the dialog closes the requests of the kind that it rolls, even one that came later", async ({
  sit,
}) => {
  const world = dungeon(({ actor }) => (actor("elf").ownership = { player: 3, player2: 3 }));
  const table = await sit({ world, users: ["gm", "player", "player2"], selected: ["elf", "human", "dwarf"] });
  const { gm, player, player2 } = table;
  await call(player, "search", { tokens: ["elf"], for: "traps" });
  await expect(call(player2, "listen", { tokens: ["elf"] })).rejects.toThrow(
    "Player has already asked for Sylvara",
  );
  await call(player, "search", { tokens: ["human"] });
  await call(gm, "search", { dialog: true });
  await call(player, "search", { tokens: ["dwarf"], for: "traps" });
  await dialog(gm).getByRole("radio", { name: "Search for traps" }).check();
  await table.failNext({ type: "Scene" });
  await press(gm, dialog(gm), "Roll");
  await expect(requests(player)).toContainText([
    "The GM has rolled",
    "Waiting for the GM",
    "The GM has rolled",
  ]);
});

test("answered listens wait the same two seconds whatever comes of them, share a round, and leave searches", async ({
  sit,
}) => {
  async function watch(edit, die) {
    const table = await sit({
      world: dungeon(edit),
      users: ["gm", "gm2", "player"],
      settings: { "keen-ears.answerListens": true },
      clock: "manual",
    });
    await table.dice(die, die);
    await table.player.evaluate(async () => {
      const { listen, search } = game.modules.get("keen-ears").api;
      await search({ tokens: ["human"] });
      for (const id of ["elf", "halfling"]) await listen({ tokens: [id] });
    });
    await table.advance(1999);
    await expect(requests(table.player)).toContainText(["Waiting", "Waiting", "Waiting"]);
    for (const gm of [table.gm, table.gm2]) await expect(cards(gm)).toHaveCount(0);
    await table.advance(1);
    await expect(said(table.player).last()).toHaveText(
      "At the door to the north, Sylvara and Pip hear nothing.",
    );
    const writes = (await table.writes()).map(({ user, type, action }) => `${user} ${action} ${type}`);
    await expect(said(table.player)).toHaveText([
      /Waiting/,
      /has rolled/,
      /has rolled/,
      "At the door to the north, Sylvara and Pip hear nothing.",
    ]);
    expect([writes.filter((write) => write.startsWith("gm2")), await clock(table)]).toEqual([[], 60]);
    const seen = [writes, await table.player.appearance()];
    await press(table.gm, card(table.gm), "Undo");
    expect(await attempts(table)).toEqual({});
    return seen;
  }
  expect(
    await watch(({ scene }) => (scene.tokens = scene.tokens.filter(({ actorId }) => actorId !== "orc")), 1),
  ).toEqual(await watch(undefined, 20));
});

test("a region's check outlasts a reload, and a second rank joins its card", async ({ sit }) => {
  const table = await sit({ clock: "manual", world: dungeon(({ scene }) => (scene.tiles = [])) });
  const { gm } = table;
  await gm.evaluate("game.settings.set('keen-ears', 'passingDoors', 'off').then(() => 0)");
  await gm.evaluate("canvas.scene.tokens.get('elf').update({ x: 1000, y: 1200 }).then(() => 0)");
  await gm.reload();
  await expect(card(gm).locator(".ke-row")).toHaveCount(1);
  await gm.update("human", { x: 1100, y: 1200 });
  await expect(cards(gm)).toHaveCount(1);
  await expect(card(gm).locator(".ke-row")).toHaveCount(2);
  expect(await attempts(table)).toEqual({ elf: 1, human: 1 });
});

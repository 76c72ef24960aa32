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
  demoWorld,
  dialog,
  dungeon,
  ELF,
  enter,
  expect,
  flagsOn,
  group,
  hint,
  listenAt,
  openMore,
  prepared,
  press,
  row,
  said,
  select,
  shiftClick,
  stored,
  test,
  text,
  ticked,
  tile,
  token,
  unfold,
  WITH_PLAYER,
  writesOf,
} from "./play.js";

test(
  "a gesture and Enter make one card, one scene update and one lapse of time, unseen by the player",
  BOTH,
  async ({ sit }) => {
    const table = await sit({ users: WITH_PLAYER });
    const { gm, player } = table;
    await table.dice(3, 4, 2);
    await shiftClick(gm, "orcDoor");
    await expect(ticked(gm)).toHaveText(["Sylvara", "Pip", "Aldric"]);
    await expect(group(dialog(gm), "Sylvara")).toHaveText(/^\s*Sylvara\s+15%\s*$/);
    await enter(table);

    await expect(row(card(gm), "Sylvara")).toContainText(
      /Success\s+d20: 3, needs 3 or less\s+\(15%, 3 in 20\)\s+Elf 15\s+Attempt 1 here\s+Strain 1\/3/,
    );
    await expect(card(gm).locator(".ke-outcome")).toHaveText(["Success", "Failure", "Success"]);
    await expect(card(gm)).toContainText("never the creature's name");
    expect(await writesOf(table, "Scene")).toHaveLength(1);
    expect(await writesOf(table, "Clock")).toMatchObject([{ data: { worldTime: 60 } }]);
    expect(await writesOf(table, "ChatMessage", "create")).toMatchObject([
      { user: "gm", data: { whisper: ["gm", "gm2"], rolls: [], sound: null } },
    ]);
    expect((await stored(table, "walls", "orcDoor")).ds).toBe(0);
    await expect(player.messages).toHaveCount(0);
    expect((await player.appearance()).sounds).toEqual([]);
  },
);

test("the key works on the door under the pointer, even where another module swallows clicks", async ({
  sit,
}) => {
  const table = await sit({
    beforeInit() {
      Hooks.once("setup", () => {
        CONFIG.Canvas.doorControlClass.prototype._onMouseDown = () => false;
      });
    },
  });
  await table.gm.token("elf").hover();
  await table.page.keyboard.press("l");
  await shiftClick(table.gm, "orcDoor");
  await expect(table.gm.windows).toHaveCount(0);
  await table.page.keyboard.press("l");
  await expect(ticked(table.gm)).toHaveCount(3);
});

test("Foundry's door clicks, and other modules' patches of them, work as before", async ({ sit }) => {
  const table = await sit({
    beforeInit() {
      const { prototype } = foundry.canvas.containers.DoorControl;
      const original = prototype._onMouseDown;
      window.patched = 0;
      Hooks.once("ready", () => {
        prototype._onMouseDown = function (event) {
          window.patched++;
          return original.call(this, event);
        };
      });
    },
  });
  for (const options of [
    {},
    { modifiers: ["Alt"] },
    { modifiers: ["Alt", "Shift"] },
    {},
    { button: "right", modifiers: ["Shift"] },
  ]) {
    await table.gm.door("orcDoor").click(options);
    await table.settled();
  }
  expect((await writesOf(table, "Wall")).map(({ data }) => data.ds)).toEqual([1, 0, 1, 0, 2]);
  expect(await table.gm.evaluate("patched")).toBe(5);
  await expect(table.gm.windows).toHaveCount(0);
});

test("a door token's ear button ticks the party beside it, and never the door", async ({ sit }) => {
  const world = dungeon(({ token }) => Object.assign(token("doorToken"), { actorId: "human" }));
  const { gm } = await sit({ world });
  await press(gm, await gm.openHud("doorToken"), "Listen at this door");
  await expect(ticked(gm)).toHaveText(["Henchman 1", "Henchman 2", "Henchman 3"]);
  await expect(group(dialog(gm), "Hatch")).toHaveCount(0);
});

test("a token or tile that lies on a wall's door stands for that door", BOTH, async ({ sit }) => {
  const flags = prepared({ door: true });
  const world = dungeon(({ scene }) => {
    scene.tokens.push(token("marker", null, 300, 500, { flags }));
    scene.tiles.push(tile("painted", 300, 550, { flags }));
  });
  const table = await sit({ world });
  await check(table, "listen", ELF);
  for (const [id, attempt] of [
    ["marker", 2],
    ["painted", 3],
  ]) {
    await press(table.gm, await table.gm.openHud(id), "Listen at this door");
    await enter(table);
    await expect(row(card(table.gm), "Sylvara")).toContainText(`Attempt ${attempt} here`);
    await expect(card(table.gm).locator(".ke-nearby li")).toHaveText([/Orc/, /Orc/, /Orc/]);
  }
});

test("a noisy party or a mistyped modifier uses nothing up, and a modifier shows in the sums", async ({
  sit,
}) => {
  const table = await sit({ selected: ["elf"] });
  const conditions = dialog(table.gm);
  const modifier = text(conditions, "Modifier").first();
  await shiftClick(table.gm, "orcDoor");
  await openMore(table.gm);
  await box(conditions, "Noisy party").check();
  await enter(table);
  await expect(dialog(table.gm).getByRole("alert")).toContainText("Sylvara: The party is too noisy.");
  await box(conditions, "Noisy party").uncheck();
  await modifier.fill("abc");
  await enter(table);
  await expect(dialog(table.gm).getByRole("alert")).toHaveText(
    "Modifier must be a whole number from -50 to 50, not “abc”.",
  );
  expect(await table.writes()).toEqual([]);

  await modifier.fill(" +2 ");
  await expect(group(dialog(table.gm), "Sylvara").first()).toContainText("25%");
  await box(group(dialog(table.gm), "Borin"), "Helmet").uncheck();
  await box(dialog(table.gm), "Borin").check();
  await enter(table);
  await expect(card(table.gm)).toContainText("Elf 15 · Modifier +10");
  expect(await attempts(table)).toEqual({ elf: 1, dwarf: 1 });
});

test("a double click rolls once, in the dialog and on the card", async ({ sit }) => {
  const table = await sit();
  await shiftClick(table.gm, "orcDoor");
  await button(dialog(table.gm), "Roll").dblclick();
  expect(await table.rolled()).toHaveLength(3);
  await button(card(table.gm), "Listen again").dblclick({ delay: 40 });
  expect(await table.rolled()).toHaveLength(6);
  await expect(cards(table.gm)).toHaveCount(2);
});

test("names, hints and notes stay text", async ({ sit }) => {
  const name = "<img src=x onerror=alert(1)> [[1d20]] @UUID[Actor.elf]";
  const world = dungeon(({ scene, actor, token }) => {
    for (const named of [scene, actor("elf"), token("elf"), token("orc1")]) named.name = name;
  });
  const table = await sit({ world, users: WITH_PLAYER, selected: ["elf"] });
  const { gm, player } = table;
  await player.select("elf");
  await shiftClick(player, "orcDoor");
  await text(dialog(player), "Note").fill(name);
  await enter(table);
  await table.dice(1);
  await press(gm, gm.messages, "Roll for it");
  await expect(dialog(gm).locator("q")).toHaveText(name);
  await enter(table);
  await hint(card(gm)).fill(name);
  await press(gm, card(gm), "Tell the party");
  await expect(said(player).last()).toHaveText(`At the door to the north, ${name} hears something. ${name}.`);
  await expect(row(card(gm), name)).toBeVisible();

  for (const tool of ["openParty", "openCounters", "openPreparation", "checkInstallation"])
    await call(gm, tool);
  for (const seat of [gm, player])
    await expect(seat.locator("img, .inline-roll, .content-link")).toHaveCount(0);
  expect((await player.appearance()).sounds).toEqual([]);
});

test("three unlinked tokens of one actor are three listeners", BOTH, async ({ sit }) => {
  const table = await sit({ world: demoWorld() });
  const tokens = ["henchman1", "henchman2", "henchman3"];
  await check(table, "listen", { tokens }, 1, 2, 20, 20, 20, 20, 20);
  await check(table, "listen", { tokens: ["henchman1"] });
  expect(await attempts(table)).toEqual({ henchman1: 2, henchman2: 1, henchman3: 1 });
  const deltas = await Promise.all(tokens.map(async (id) => (await stored(table, "tokens", id)).delta));
  expect(deltas.map((delta) => flagsOn(delta).character.keenEars)).toEqual([2, 0, 0]);
  expect((await stored(table, "actors", "henchman")).flags).toEqual({});
});

test("a player character keeps their counters when their token is replaced", async ({ sit }) => {
  const table = await sit();
  await check(table, "listen", ELF);
  await table.gm.remove("elf");
  await table.gm.evaluate(() =>
    canvas.scene.createEmbeddedDocuments("Token", [
      { _id: "again", name: "Sylvara", actorId: "elf", actorLink: true, x: 300, y: 700 },
    ]),
  );
  await check(table, "listen", { ...ELF, tokens: ["again"] });
  await expect(card(table.gm)).toContainText("Attempt 2 here");
});

test("a party token listens for the characters who have no token of their own", async ({ sit }) => {
  const world = dungeon(({ world, scene, actor }) => {
    const party = { ...actor("human"), _id: "party", name: "The Party", type: "group" };
    world.actors.push(party);
    scene.tokens = [token("party", party, 300, 600), token("dwarf", actor("dwarf"), 1100, 900)];
  });
  const table = await sit({ world });
  await listenAt(table, "orcDoor");
  expect(await attempts(table)).toEqual({ elf: 1, halfling: 1, human: 1 });
});

test("the clock stands still in combat, and when the setting is off", async ({ sit }) => {
  const world = dungeon(({ world }) => world.combats.push({ _id: "fight", started: true, scene: "dungeon" }));
  for (const options of [{ world }, { settings: { "keen-ears.advanceClock": false } }]) {
    const table = await sit(options);
    await check(table, "listen", ELF);
    await expect(card(table.gm)).toContainText("The clock was not moved");
    expect(await clock(table)).toBe(0);
  }
});

test.describe("AD&D 1e", () => {
  test("the fourth attempt is barred until five rounds pass, across a reload", async ({ sit }) => {
    const table = await sit({ selected: ["elf"] });
    const { gm } = table;
    const standing = group(dialog(gm), "Sylvara");
    for (const door of ["orcDoor", "cryptDoor", "orcDoor"]) await listenAt(table, door);
    await table.reload();
    await press(gm, card(gm), "Listen again");
    await expect(gm.notifications).toContainText("Sylvara: Strained");

    await gm.evaluate("game.time.advance(4 * 60 + 59)");
    await gm.select("elf");
    await listenAt(table, "orcDoor");
    await expect(standing).toContainText("Strained: needs five rounds of rest.");
    await expect(cards(gm)).toHaveCount(3);
    await gm.evaluate("game.time.advance(1)");
    await press(gm, dialog(gm), "Roll");
    await expect(card(gm)).toContainText(/Attempt 3 here\s+Strain 1\/3/);

    for (let round = 0; round < 2; round++) await check(table, "listen", ELF);
    const before = await clock(table);
    await shiftClick(gm, "orcDoor");
    await press(gm, dialog(gm), "Rest, then listen");
    await expect(card(gm)).toContainText(/Attempt 6 here\s+Strain 1\/3/);
    expect(await clock(table)).toBe(before + 360);
  });
});

test.describe("AD&D 2e", () => {
  const heard = async (table, die = 1) => (await check(table, "listen", ELF, die)).results[0].success;

  test("after a failure a good roll hears nothing until the door has been opened, even if shut again", async ({
    sit,
  }) => {
    const table = await sit({ rules: "adnd2e", users: WITH_PLAYER });
    expect(await heard(table, 20)).toBe(false);
    await table.gm.evaluate("game.time.advance(86400)");
    expect(await heard(table)).toBe(false);
    await expect(card(table.gm)).toContainText("Secret lockout");
    for (const ds of [1, 0]) await table.player.update("orcDoor", { ds });
    expect(await heard(table)).toBe(true);

    await heard(table, 20);
    await press(table.gm, card(table.gm), "Conditions improved");
    expect(await heard(table)).toBe(true);
  });

  test("follow-ups need an earlier success, come with their answers, and stay learned", async ({ sit }) => {
    const table = await sit({ rules: "adnd2e", users: WITH_PLAYER });
    const { gm, player } = table;
    await check(table, "listen", { ...ELF, question: "number" }, 1);
    await expect(card(gm)).toContainText("Muffled: give the sound, but not its maker.");
    await expect(text(card(gm), "How many?")).toHaveCount(0);

    await table.dice(1, 1);
    await press(gm, card(gm), "Follow up");
    await press(gm, card(gm), "Tell each player");
    await expect(said(player)).toHaveText(
      "At the door to the north, Sylvara hears something. There are several of them.",
    );
    await select(await unfold(card(gm)), "Follow-up question").selectOption("direction");
    await press(gm, card(gm), "Follow up");
    await expect(text(card(gm), "Which way?")).toHaveValue("It comes from somewhere to the north.");
    await expect(card(gm)).toContainText("Has learned: How many?, Which way?");
    expect(await clock(table)).toBe(180);
  });
});

test("a change of rules starts an open dialog afresh", async ({ sit }) => {
  const table = await sit({ selected: ["elf"] });
  const { gm } = table;
  await shiftClick(gm, "orcDoor");
  await text(dialog(gm), "Modifier").fill("3");
  await gm.evaluate("game.settings.set('keen-ears', 'rules', 'palladium')");
  await expect(select(dialog(gm), "Difficulty")).toBeVisible();
  await press(gm, dialog(gm), "Roll");
  await expect(card(gm)).toContainText("Palladium");
  await expect(card(gm)).not.toContainText("Modifier");
});

test("the settings set the length of a round, and refuse one out of range", async ({ sit }) => {
  const table = await sit();
  const settings = await table.gm.openSettings();
  for (const seconds of ["0", "6"]) {
    expect(await table.writes()).toEqual([]);
    await settings.getByLabel("Seconds in a round").fill(seconds);
    await press(table.gm, settings, "Save Changes");
  }
  await listenAt(table, "orcDoor");
  expect(await clock(table)).toBe(6);
});

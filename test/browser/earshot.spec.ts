import {
  BOTH,
  box,
  button,
  call,
  card,
  check,
  dungeon,
  ELF,
  enter,
  expect,
  flagsOn,
  group,
  hint,
  listenAt,
  monster,
  prepared,
  press,
  said,
  status,
  stored,
  test,
  text,
  token,
  typed,
  WITH_PLAYER,
} from "./play.js";

const nearby = (seat) => card(seat).locator(".ke-nearby li");

test("the card lists who is beyond the door, and why any is silent", async ({ sit }) => {
  const world = dungeon(({ world, scene }) => {
    const kinds = [
      monster("wolf", "beast"),
      monster("wight", "undead"),
      monster("bugbear"),
      ...["sleep", "dead", "silence"].map((id) =>
        monster(id, "humanoid", { name: "Orc", effects: status(id) }),
      ),
    ];
    world.actors.push(...kinds);
    scene.tokens = scene.tokens.filter(({ actorId }) => actorId !== "orc");
    scene.tokens.push(
      ...kinds.map((kind, index) => token(kind._id, kind, 300, 450 - 60 * index, { hidden: true })),
      token("pit", null, 200, 400, { flags: prepared({ trap: "majorTrap" }) }),
    );
    Object.assign(scene.tokens[1], { x: 500, y: 400 });
  });
  const table = await sit({ world });
  await check(table, "listen", ELF);
  await expect(nearby(table.gm)).toHaveText([
    "Wolf, 5 ft north",
    "Wight, 8 ft north (undead)",
    "Bugbear, 11 ft north (bugbear)",
    "Orc, 14 ft north (asleep)",
    "Orc, 17 ft north (dead)",
    "Orc, 20 ft north (under magical silence)",
  ]);
  await expect(hint(card(table.gm))).toHaveValue(/growl|snuffl|padd|pant|gnaw|scratch|snarl|animal/i);
});

test("only the listener's level counts", BOTH, async ({ sit, generation }) => {
  test.skip(generation < 14, "Only v14 has levels.");
  const world = dungeon(({ scene, token }) => {
    token("orc1").level = "attic";
    scene.walls.find(({ c }) => String(c) === "700,100,700,600").levels = ["attic"];
  });
  const table = await sit({ world });
  await check(table, "listen", ELF);
  await expect(nearby(table.gm)).toHaveText([/Orc/, /Orc/, /Skeleton/, /Skeleton/]);
});

test("the HUD marks all the selected tokens at once, and no player sees it", async ({ sit }) => {
  const table = await sit({ users: WITH_PLAYER });
  const { gm, player } = table;
  const before = await player.appearance();
  const hud = await gm.openHud("orc1");
  await gm.select("orc1", "orc2");
  await press(gm, hud, "Resting");
  await expect(button(hud, "Resting")).toHaveAttribute("aria-pressed", "true");
  await press(gm, await gm.openHud("orc3"), "Alerted");
  expect(await player.appearance()).toEqual(before);
  expect(await gm.submissions()).toEqual([]);

  await check(table, "listen", ELF);
  await expect(nearby(gm)).toHaveText([/resting/, /alerted/, /resting/]);
  await expect(hint(card(gm))).toHaveValue("");
  await press(gm, card(gm), "Offer a decoy");
  await expect(hint(card(gm))).not.toHaveValue("");

  await press(gm, hud, "Alerted");
  await press(gm, hud, "Silent");
  await check(table, "listen", ELF);
  await expect(nearby(gm).nth(1)).toContainText("marked silent");
});

test("the setting for earshot and an actor's own sound reach the card, and Mislead replaces that sound", async ({
  sit,
}) => {
  const table = await sit({
    rules: "adnd2e",
    settings: { "keen-ears.earshotFeet": 15 },
    world: dungeon(({ actor }) => (actor("orc").flags = typed({ sound: "bagpipes" }))),
  });
  await check(table, "listen", { ...ELF, clarity: "distorted" });
  await expect(nearby(table.gm)).toHaveCount(2);
  await expect(hint(card(table.gm))).toHaveValue("bagpipes");
  await press(table.gm, card(table.gm), "Mislead");
  await expect(hint(card(table.gm))).not.toHaveValue(/bagpipes|^$/);
});

test("a sneaking creature becomes the opponent in one click, with no further attempt", async ({ sit }) => {
  const prowl = { _id: "prowl", name: "Prowl", type: "skill", system: { currentProficiency: 45 } };
  const world = dungeon(({ actor }) => actor("orc").items.push(prowl));
  const table = await sit({ rules: "palladium", system: "palladium-universal", world, users: WITH_PLAYER });
  const { gm, player } = table;
  await check(table, "listen", ELF, 13, 10);
  await press(gm, nearby(gm).first(), "Make Orc the opponent");
  await expect(card(gm)).toContainText(
    /Against Orc\s+Success\s+d20: 13 \+0 = 13, needs 13 or more[^]*Attempt 1 here/,
  );
  await expect(nearby(gm).first()).toContainText("sneaking");
  await press(gm, card(gm), "Tell each player");
  await expect(said(player)).toContainText("trying to move quietly");
});

test("a sneak with no skill on its sheet is asked for one", async ({ sit }) => {
  const table = await sit({ rules: "gurps" });
  await check(table, "listen", ELF, 3, 3, 3, 2, 2, 2);
  await press(table.gm, nearby(table.gm).first(), "Make Orc the opponent");
  await table.page.keyboard.type("12");
  await enter(table);
  await expect(card(table.gm)).toContainText(/Against Orc\s+Failure[^]*Opponent rolled 6, with skill 12/);
});

test.describe("the preparation window", () => {
  async function prepare(table) {
    await table.gm.tool("keenEarsPreparation").click();
    const window = table.gm.window("Doors and traps");
    await window.getByText("Plain doors").click();
    return window;
  }

  test("lists doors and traps, pans to them, and says who has tried each", async ({ sit }) => {
    const table = await sit();
    const { gm } = table;
    await check(table, "listen", ELF);
    await gm.update("elf", { x: 700, y: 1000 });
    await check(table, "search", { tokens: ["elf"] });
    await gm.evaluate("game.time.advance(7 * 86400)");
    const window = await prepare(table);
    const items = window.getByRole("listitem");
    await expect(items.locator("[data-do=pan]")).toHaveText([
      ...["4. Secret door", "6. Poison Dart Trap", "7. Major trap", "8. spiked-pit"],
      ...["9. Needle in the lock", "9. False bottom", "10. Lever"],
      ...["1. Door", "2. Door", "3. Door", "5. Hatch"],
    ]);
    await box(window, "Edit number 4").check();
    await expect(items.nth(7)).toContainText(/Sylvara listened ×1[^]*\d{4}[^]*7 days ago in game/);
    await expect(items.nth(0)).toContainText("Sylvara searched for doors ×1");
    await expect(items.nth(8)).not.toContainText("Sylvara");
    await press(gm, window, "4. Secret door");
    expect(await gm.centre()).toEqual({ x: expect.closeTo(750, 0), y: expect.closeTo(1100, 0) });
  });

  test("edits several at once by keyboard, and keeps what was not touched", async ({ sit }) => {
    const table = await sit({
      world: dungeon(({ wall }) => (wall("cryptDoor").flags = prepared({ modifier: 3 }))),
    });
    const { keyboard } = table.page;
    const window = await prepare(table);
    await box(window, /^Edit number 1$/).focus();
    for (const key of ["Space", "Tab", "Tab", "Tab", "Space"]) {
      await keyboard.press(key);
      await table.settled();
    }
    await text(window, "north side").fill("a harp");
    await text(window, "True width").fill("wide");
    await enter(table);
    await expect(window.getByRole("alert")).toContainText("A width is a length such as");
    expect(await table.writes()).toEqual([]);
    await text(window, "True width").fill("1,5 m");
    await enter(table);
    expect(flagsOn(await stored(table, "walls", "cryptDoor")).prep).toEqual({
      v: 1,
      modifier: 3,
      width: expect.closeTo(4.92),
      back: { text: "a harp" },
    });
    await expect(window.getByRole("listitem").nth(7)).toContainText(
      /4.92 ft wide\s+From the north side: “a harp”/,
    );
  });

  test("gives each side a sound, which joins or replaces the creatures', and a true width", async ({
    sit,
  }) => {
    const table = await sit();
    const { gm } = table;
    const window = await prepare(table);
    await box(window, /^Edit number 1$/).check();
    await text(window, "north side").fill("a harp");
    await text(window, "south side").fill("a fountain");
    await text(window, "True width").fill("5");
    await press(gm, window, "Save");
    expect((await call(gm, "listen", { door: "orcDoor" })).results).toHaveLength(2);
    await expect(hint(card(gm))).toHaveValue(/^A harp\. ./);

    for (const name of ["Illusory", "Instead of creatures"]) await box(group(window, "north"), name).check();
    await press(gm, window, "Save");
    await check(table, "listen", ELF);
    await expect(hint(card(gm))).toHaveValue("a harp");
    await expect(card(gm)).toContainText("An illusion");
    await gm.update("elf", { y: 500 });
    await check(table, "listen", ELF);
    await expect(hint(card(gm))).toHaveValue("a fountain");
  });

  test("saves what is typed before another door is ticked", async ({ sit }) => {
    const table = await sit();
    const window = await prepare(table);
    await box(window, /^Edit number 1$/).check();
    await text(window, "True width").fill("wide");
    await box(window, "Edit number 2").click();
    await expect(window.getByRole("alert")).toContainText("A width is");
    await expect(box(window, "Edit number 2")).not.toBeChecked();
    await text(window, "True width").fill("8");
    await box(window, "Edit number 2").click();
    await expect(box(window, "Edit number 2")).toBeChecked();
    expect(await table.writes()).toMatchObject([{ id: "orcDoor", data: { flags: prepared({ width: 8 }) } }]);
  });

  test("survives export, and import under other ids", async ({ sit }) => {
    const first = await sit();
    const window = await prepare(first);
    await box(window, /^Edit number 1$/).check();
    await text(window, "north side").fill("a harp");
    await press(first.gm, window, "Save");
    const exported = JSON.stringify((await first.world()).scenes[0]);
    const imported = JSON.parse(exported.replace(/"_id":"/g, '"_id":"new'));
    const table = await sit({ world: dungeon(({ world }) => (world.scenes = [imported])) });
    await expect(await listenAt(table, "neworcDoor")).toContainText("Prepared: “a harp”");
  });
});

import {
  BOTH,
  box,
  button,
  call,
  demoWorld,
  dialog,
  dungeon,
  expect,
  flagsOn,
  group,
  press,
  said,
  scene,
  select,
  status,
  stored,
  test,
  text,
  typed,
  WITH_PLAYER,
} from "./play.js";

const field = (sheet) => sheet.locator(".ke-field");
const editor = (seat) => seat.window(/^\s*Senses/);
const figure = (within, label) =>
  within.locator(".ke-figures > div").filter({ hasText: label }).locator("dd");
const typedOn = async (table, id) => flagsOn(await stored(table, "actors", id))?.character;

async function edit(seat, id) {
  await press(seat, await seat.openSheet(id), /Hear \d/);
  return editor(seat);
}

async function type(seat, label, value) {
  await text(editor(seat), label).fill(value);
  await text(editor(seat), label).press("Enter");
  await seat.table.settled();
}

for (const sheet of ["v1", "v2"]) {
  test.describe(`a ${sheet} sheet`, () => {
    test("keeps one field, by the scores, through ten renders, and its form is never submitted", async ({
      sit,
    }) => {
      const table = await sit({ sheet });
      const window = await table.gm.openSheet("elf");
      await table.gm.evaluate(async () => {
        for (let renders = 0; renders < 10; renders++) await game.actors.get("elf").sheet.render();
      });
      await table.settled();
      await expect(field(window)).toHaveText(["Perception 10 (not rolled) Hear 15%"]);
      await expect(window.locator(".ability-scores + .ke-field")).toBeVisible();

      await press(table.gm, window, "Perception");
      await type(table.gm, "Hear Noise", "40");
      await expect(field(window)).toHaveText(["Perception 10 (not rolled) Hear 40%"]);
      expect(await table.gm.submissions()).toEqual([]);

      await editor(table.gm).locator("[data-action=close]").click();
      await window.getByLabel("WIS").fill("18");
      await window.getByLabel("WIS").blur();
      await expect(field(window)).toContainText("Perception 12");
      expect((await table.writes()).at(-1).data).toEqual({ system: { abilities: { wis: { value: 18 } } } });
    });

    test("opens the editor from its header, in a system that has no reader", async ({ sit }) => {
      const { gm } = await sit({ sheet, system: "homebrew" });
      const window = await gm.openSheet("elf");
      await expect(window.locator(".sheet-header + .ke-field")).toHaveText(
        "Perception 7 (not rolled) Hear 10%",
      );
      if (sheet === "v2") await press(gm, window, "Toggle Controls");
      await press(gm, window, "Senses");
      await expect(group(editor(gm), "Race")).toContainText("Assumed");
    });

    test("lets owners edit and observers read, and shows a limited viewer nothing", async ({ sit }) => {
      const world = dungeon(({ actor }) => {
        actor("elf").flags = typed({ hearingLoss: true, sound: "a flute" });
        actor("dwarf").ownership = { player: 2 };
        actor("human").ownership = { player: 1 };
      });
      const { gm, player } = await sit({ sheet, world, users: WITH_PLAYER });
      await expect(box(await edit(gm, "elf"), "Hearing loss")).toBeChecked();
      await expect(text(editor(gm), "Keen ears")).toBeEnabled();

      await expect(figure(await edit(player, "elf"), "Hear")).toHaveText("15%");
      await expect(text(editor(player), "Wisdom")).toBeEnabled();
      await expect(text(editor(player), "Keen ears")).toBeDisabled();
      expect(await editor(player).innerHTML()).not.toMatch(/hearingLoss|flute/);
      await editor(player).locator("[data-action=close]").click();

      await expect(text(await edit(player, "dwarf"), "Wisdom")).toBeVisible();
      await expect(editor(player).locator(".window-content :is(input, select, button):enabled")).toHaveCount(
        0,
      );
      expect(await (await player.openSheet("human")).innerHTML()).not.toMatch(/keen-ears|Senses/);
    });
  });
}

test(
  "a detached sheet keeps its field, and opens the editor in its own window",
  BOTH,
  async ({ sit, generation }) => {
    test.skip(generation < 14, "Only v14 detaches windows.");
    const table = await sit({ sheet: "v2" });
    await table.gm.openSheet("elf");
    const window = await table.gm.detachSheet("elf");
    await press(table.gm, window, "Perception");
    const wisdom = text(table.gm.detached.locator(".keen-ears-window"), "Wisdom");
    await wisdom.fill("19");
    await wisdom.press("Tab");
    await expect(field(window)).toHaveText(["Perception 13 (not rolled) Hear 15%"]);
  },
);

test("values are read as people type them, and nonsense keeps the old value", async ({ sit }) => {
  const table = await sit();
  const window = await edit(table.gm, "elf");
  await type(table.gm, "Hear Noise", " 35% ");
  await expect(text(window, "Hear Noise")).toHaveValue("35");
  for (const nonsense of ["abc", "201", "3.5"]) {
    await type(table.gm, "Hear Noise", nonsense);
    await expect(group(window, "Hear Noise %").getByRole("alert")).toHaveText(
      `Hear Noise % must be a whole number from 0 to 200, not “${nonsense}”.`,
    );
    await expect(figure(window, "Hear")).toHaveText("35%");
  }
  expect((await typedOn(table, "elf")).hearNoise).toBe(35);
});

test("figures follow each keystroke, and an override can be reset", async ({ sit }) => {
  const table = await sit();
  const window = await edit(table.gm, "elf");
  await expect(group(window, "Wisdom")).toContainText("From the sheet");
  await expect(figure(window, "Secret door")).toHaveText("17%");
  await text(window, "Wisdom").pressSequentially("19");
  await expect(figure(window, "Secret door")).toHaveText("33%");
  expect(await table.writes()).toEqual([]);

  await table.page.keyboard.press("Tab");
  await expect(group(window, "Wisdom")).toContainText("Typed");
  await select(window, "Race").selectOption("gnome");
  await expect(figure(window, "Hear")).toHaveText("20%");
  await press(table.gm, window, "Reset Wisdom");
  await expect(figure(window, "Perception")).toHaveText("9 (not rolled)");
});

test("GURPS traits show their points, effects and broken rules", async ({ sit }) => {
  const { gm } = await sit({ rules: "gurps" });
  const window = await edit(gm, "elf");
  await type(gm, /^Nearsighted$/, "3");
  await expect(window.locator("dd")).toHaveText([
    "50%",
    "10",
    "7",
    "10",
    "10",
    "-2",
    "×1.6",
    "+0",
    "×1",
    "-12",
    "3",
  ]);
  await type(gm, "Oblivious", "1");
  await expect(window).toContainText("Oblivious goes with no other sense trait");
});

test("a player rolls the 2d6 once, in the open, and only a GM rerolls", async ({ sit }) => {
  const table = await sit({ users: WITH_PLAYER });
  const { gm, player } = table;
  await table.dice(6, 5, 1, 2);
  await button(await edit(player, "elf"), "Roll").dblclick();
  await expect(said(gm)).toHaveText(["Sylvara rolls Perception 2d6: 6 + 5 = 11."]);
  await expect(figure(editor(player), "Perception")).toHaveText("14");
  await expect(group(editor(player), "Perception 2d6").locator(":enabled")).toHaveCount(0);
  await press(gm, await edit(gm, "elf"), "Reroll");
  await expect(figure(editor(player), "Perception")).toHaveText("6");
  await expect(group(editor(player), "Perception 2d6")).toContainText("Rolled");
  await type(gm, "Perception 2d6", "9");
  await expect(group(editor(player), "Perception 2d6")).toContainText("Typed");
});

test("when a GM and a player roll the 2d6 at once, the first to arrive stands, and is announced alone", async ({
  sit,
}) => {
  const table = await sit({ users: WITH_PLAYER });
  const { gm, player } = table;
  const [first, second] = [button(await edit(gm, "elf"), "Roll"), button(await edit(player, "elf"), "Roll")];
  await table.dice(6, 5, 1, 2);
  await player.stall("news", async () => {
    await first.dispatchEvent("click");
    await expect(said(gm)).toHaveCount(1);
    await second.dispatchEvent("click");
  });
  const { rolls, character } = flagsOn(await stored(table, "actors", "elf"));
  expect([Object.values(rolls), character.perceptionBase]).toEqual([[11, 3], 11]);
  await expect(said(gm)).toHaveText(["Sylvara rolls Perception 2d6: 6 + 5 = 11."]);
  await expect(group(editor(player), "Perception 2d6")).toContainText("Rolled");
});

test("an Active Effect's bonus counts, and is never saved as the base value", async ({ sit }) => {
  const changes = [{ key: "flags.keen-ears.character.hearNoise", mode: 2, value: "10" }];
  const world = dungeon(({ actor }) =>
    Object.assign(actor("elf"), {
      flags: typed({ hearNoise: 30 }),
      effects: [{ _id: "potion", name: "Potion", changes }],
    }),
  );
  const table = await sit({ world });
  const window = await edit(table.gm, "elf");
  await expect(text(window, "Hear Noise")).toHaveValue("30");
  await expect(figure(window, "Hear")).toHaveText("40%");
  await type(table.gm, "Wisdom", "3");
  expect(await typedOn(table, "elf")).toEqual({ v: 1, hearNoise: 30, wis: 3 });
});

test("the field follows the rules in force, and changing them loses nothing", async ({ sit }) => {
  const world = dungeon(
    ({ actor }) => (actor("elf").flags = typed({ perceptionBase: 9, iq: 18, inSix: { listen: 2 } })),
  );
  const { gm } = await sit({ world });
  const window = await gm.openSheet("elf");
  for (const [rules, shown] of Object.entries({
    adnd2e: "Perception 12 Hear 20%",
    perception: "Perception 12 Hear 55%",
    palladium: "Perception +3 Hear 80%",
    gurps: "Senses 14 Hear 91%",
    "x-in-6": "Hear 2 in 6",
    adnd1e: "Perception 12 Hear 15%",
  })) {
    await gm.evaluate((id) => void game.settings.set("keen-ears", "rules", id), rules);
    await expect(field(window)).toHaveText(shown);
  }
});

test("a player cannot fix their score, and a GM's 2d6 must be one that the dice could show", async ({
  sit,
}) => {
  const { gm, player } = await sit({ users: WITH_PLAYER });
  await expect(text(await edit(player, "elf"), "Fixed Perception score")).toBeDisabled();
  await edit(gm, "elf");
  await type(gm, "Perception 2d6", "99");
  await expect(editor(gm)).toContainText("must be a whole number from 2 to 12, not “99”");
});

test("no draft outlives a roll or a reset, and a box that is unticked again follows the sheet", async ({
  sit,
}) => {
  const table = await sit();
  const { gm } = table;
  const window = await edit(gm, "elf");
  await text(window, "Perception 2d6").pressSequentially("2");
  await text(window, "Perception 2d6").press("Backspace");
  await table.dice(6, 6);
  await press(gm, window, "Roll");
  await expect(figure(window, "Perception")).toHaveText("15");
  await type(gm, "Wisdom", "19");
  expect(await text(window, "Wisdom").evaluate((input) => input.selectionStart)).toBe(2);
  await text(window, "Wisdom").fill("19");
  await press(gm, window, "Reset Wisdom");
  await expect(figure(window, "Perception")).toHaveText("15");

  await box(window, "Deaf").check();
  await table.settled();
  await box(window, "Deaf").uncheck();
  await table.settled();
  await gm.evaluate((effects) => void game.actors.get("elf").update({ effects }), status("deaf"));
  await expect(figure(window, "Hear")).toHaveText("0%");
});

test("a refusal stays by its box, and what Foundry refuses does not look saved", async ({ sit }) => {
  const table = await sit({ rules: "gurps" });
  const { gm } = table;
  const window = await edit(gm, "henchman2");
  await expect(window).toContainText("Henchman 2");
  await text(window, "IQ").fill("1o");
  await press(gm, window, "Close Window");
  await type(gm, /^HT$/, "12");
  await expect(group(window, "IQ")).toContainText("not “1o”");
  await expect(text(window, "IQ")).toHaveValue("1o");

  await table.failNext({ type: "Actor" });
  await type(gm, /^HT$/, "14");
  await expect(text(window, /^HT$/)).toHaveValue("12");
  await expect(group(window, "HT").getByRole("alert")).not.toBeEmpty();
  await press(gm, window, "Close Window");
  await expect(window).toHaveCount(0);
});

test("Party senses fits a laptop under GURPS, follows the scene, and warns of a misspelt race", async ({
  sit,
}) => {
  const world = dungeon(({ actor }) =>
    Object.assign(actor("halfling").items[0], { name: "Halflng", system: {} }),
  );
  world.scenes.push(scene("bare"));
  world.actors.find(({ _id }) => _id === "elf").flags = typed({ traits: { nearsighted: 3 } });
  const { gm, page } = await sit({ world, rules: "gurps" });
  await page.setViewportSize({ width: 1366, height: 768 });
  await call(gm, "openParty");
  await expect(dialog(gm)).toContainText("“Halflng”, counts as Other. If Halfling was meant");
  await expect(dialog(gm).getByRole("columnheader")).toHaveCount(6);
  await expect(dialog(gm).getByText(/^(Melee|Ranges|Close work|Reading time|Points) /)).toHaveText([
    "Melee -2",
    "Ranges ×1.6",
    "Points -12",
  ]);
  expect(
    await dialog(gm)
      .locator(".ke-scroll")
      .evaluate((list) => list.scrollWidth - list.clientWidth),
  ).toBe(0);
  await gm.evaluate("canvas.scene.tokens.get('henchman3').delete().then(() => 0)");
  await expect(dialog(gm).getByRole("rowheader")).toHaveCount(6);
  await gm.view("bare");
  await expect(dialog(gm).getByRole("rowheader")).toHaveText([
    "Sylvara",
    "Borin",
    "Pip",
    "Aldric",
    "Henchman",
  ]);
});

test("the party window lists everyone, shows what is assumed, and rolls what is missing", async ({ sit }) => {
  const world = demoWorld();
  world.actors[0].flags = typed({ perceptionBase: 12 });
  const table = await sit({ world });
  await table.gm.tool("keenEarsParty").click();
  const window = table.gm.window("Party senses");
  await expect(window.getByRole("rowheader")).toHaveText([
    "Sylvara",
    "Pip",
    "Aldric",
    "Borin",
    "Henchman 1",
    "Henchman 2",
    "Henchman 3",
  ]);
  await expect(window.getByText("Assumed: Perception 2d6")).toHaveCount(6);
  await press(table.gm, window, "Roll missing Perception scores (6)");
  await expect(window.getByText(/Assumed|Roll missing/).filter({ visible: true })).toHaveCount(0);
  expect((await typedOn(table, "elf")).perceptionBase).toBe(12);
  await expect(said(table.gm).locator("p")).toHaveCount(6);
  await expect(call(await table.join("player"), "openParty")).rejects.toThrow("Only a GM");
});

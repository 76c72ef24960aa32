/** How much there is on the GM's screen. */
import {
  BOTH,
  button,
  call,
  card,
  cards,
  dialog,
  dungeon,
  enter,
  expect,
  press,
  requests,
  said,
  shiftClick,
  stored,
  test,
  token,
  typed,
  WITH_PLAYER,
} from "./play.js";

/** A group of radio buttons counts as one. */
const controlsIn = (window) =>
  window.evaluate((root) => {
    const shown = [...root.querySelectorAll("input, select, textarea, button, summary")].filter((one) =>
      one.checkVisibility(),
    );
    return new Set(shown.map((one) => (one.type === "radio" ? one.name : one))).size;
  });

test("a dialog for nine has seven controls and their ticks, and opens clear of its outline", async ({
  sit,
}) => {
  const world = dungeon(({ scene, actor }) => {
    scene.tokens.push(...[4, 5].map((n) => token(`henchman${n}`, actor("henchman"), 200 + n * 100, 800)));
  });
  const table = await sit({ world });
  const { gm } = table;
  await table.page.setViewportSize({ width: 1600, height: 900 });
  await gm.tool("keenEarsRoom").click();
  await expect(dialog(gm).getByRole("checkbox")).toHaveCount(9);
  expect(await controlsIn(dialog(gm))).toBeLessThanOrEqual(7 + 9);
  const [window, outline] = [await dialog(gm).boundingBox(), await gm.locator(".drawings").boundingBox()];
  expect(window.x >= outline.x + outline.width || window.x + window.width <= outline.x).toBe(true);
  await shiftClick(gm, "orcDoor");
  expect(await controlsIn(dialog(gm))).toBeLessThanOrEqual(7 + 9);
});

test("a night in the demo dungeon leaves the GM nothing but cards", BOTH, async ({ sit }) => {
  const world = dungeon(({ actor }) => (actor("halfling").flags = typed({ keenEars: 0, findTraps: 45 })));
  const table = await sit({ world, users: WITH_PLAYER });
  const { gm, player } = table;
  const shown = gm.messages.filter({ visible: true });
  const goTo = (id, x, y) => gm.move(id, [{ x, y }], { action: "displace" });
  async function answer(...dice) {
    await table.dice(...dice);
    await press(gm, requests(gm).last(), "Roll all waiting");
    await press(gm, card(gm), "Tell each player");
  }

  await call(player, "listen", { tokens: ["halfling"], door: "orcDoor", note: "with a glass" });
  await expect(shown).toHaveText([/Pip asks to listen/]);
  await answer(20);
  await expect(said(player).last()).toHaveText("At the door to the north, Pip hears nothing.");
  await expect(shown).toHaveText([
    /Pip: “with a glass”.*Told: At the door to the north, Pip hears nothing\./s,
  ]);
  await call(player, "listen", { tokens: ["elf"] });
  await press(gm, requests(gm).last(), "Decline");
  await expect(shown).toHaveCount(1);

  // The chest in the crypt.
  await goTo("halfling", 1100, 100);
  await call(player, "search", { tokens: ["halfling"], object: "tombChest", for: "both" });
  await answer(1, 1);
  await expect(said(player).last()).toContainText(
    /At the thing to the east, Pip finds a false bottom.*Pip finds a needle/s,
  );
  await expect(button(said(player).last(), "Show the party")).toHaveText([/\(1\)/, /\(2\)/]);
  await press(player, said(player).last(), "Disarm");
  await enter(table);
  await answer(1);
  await expect(said(player).last()).toContainText("Pip disarms the trap.");

  // The lever in the gallery, and then the pit beyond it.
  await goTo("human", 1000, 1200);
  await table.dice(1);
  await call(gm, "search", { tokens: ["human"] });
  await press(gm, card(gm), "Open it");
  expect(await stored(table, "walls", "secretDoor")).toMatchObject({ door: 1, ds: 1 });
  await goTo("human", 900, 1500);
  await player.drag(["human"], [{ x: 200, y: 1500 }]);
  await press(gm, card(gm), "Spring it");
  await expect(said(player).last()).toHaveText("A trap goes off!");

  await table.reload();
  await expect(cards(gm)).toHaveCount(5);
  await expect(shown).toHaveCount(5);
  await expect(card(gm)).toContainText("Told: A trap goes off!");
  await press(gm, card(gm), "Undo");
  await expect(card(gm)).not.toContainText("Told");
  await expect(button(card(gm), "Spring it")).toBeVisible();
});

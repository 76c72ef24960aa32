/** Where v13 and v14 differ: walls' sheets, levels and sounds. */
import { BOTH, call, card, check, dialog, dungeon, ELF, expect, press, sound, test } from "./play.js";

test(
  "with walls selected, a sheet keeps our fields unless it is saved to them all",
  BOTH,
  async ({ sit, generation }) => {
    const { gm } = await sit();
    await gm.evaluate("void canvas.walls.controlled.push(...canvas.scene.walls.map((wall) => wall.object))");
    await expect((await gm.openConfig("secretDoor")).locator(".keen-ears")).toHaveCount(
      generation === 14 ? 1 : 0,
    );
    await expect((await gm.openConfig("trap")).locator(".keen-ears")).toHaveCount(1);
  },
);

test("in v14 the pointer keeps to its level, and a sound needs a radius but no name", async ({ sit }) => {
  const world = dungeon(({ scene, wall }) => {
    wall("secretDoor").levels = ["cellar"];
    scene.sounds = [sound("drip", 300, 400), sound("mute", 300, 300, { radius: 0 })];
  });
  const table = await sit({ world, generation: 14 });
  const { gm } = table;
  await check(table, "listen", ELF);
  await expect(card(gm)).toContainText("Playing: drip");
  await expect(card(gm)).not.toContainText("mute");

  await call(gm, "openPreparation");
  await press(gm, dialog(gm), "4. Secret door");
  await expect(gm.notifications).toHaveText("That is on another level of this scene.");
  expect(await gm.drawings()).toEqual([]);
  await gm.view("dungeon", "cellar");
  await press(gm, dialog(gm), "4. Secret door");
  expect(await gm.drawings()).not.toEqual([]);
  await gm.view("dungeon");
  expect(await gm.drawings()).toEqual([]);
});

/** Our keys beside other modules', and over a door whose icon has gone. */
import { call, cards, dialog, expect, type Seat, test, WITH_PLAYER } from "./play.js";

async function opensDialog(seat: Seat, key: string) {
  const { page, settled } = seat.table;
  await page.keyboard.press(key).then(settled);
  const isOpen = (await dialog(seat).count()) > 0;
  if (isOpen) await page.keyboard.press("Escape").then(settled);
  return isOpen;
}

async function pointAt(seat: Seat, door: string) {
  await seat.table.page.mouse.move(0, 0);
  await seat.door(door).hover();
}

test("a default gives way to an active module, a user's own key stays, and the report names a clash", async ({
  sit,
}) => {
  const table = await sit({ modules: { LocknKey: true, Rideable: false } });
  const { gm, page } = table;
  await pointAt(gm, "orcDoor");
  expect([await opensDialog(gm, "p"), await opensDialog(gm, "x")]).toEqual([true, true]);
  await expect(gm.notifications).toHaveCount(0);
  expect([await opensDialog(gm, "l"), await opensDialog(gm, "k")]).toEqual([false, false]);
  await expect(gm.notifications).toHaveText(["LocknKey: breakLock", "LocknKey: useKey"]);
  await pointAt(gm, "orcDoor");
  await page.keyboard.press("Shift+P");
  await expect(cards(gm)).toHaveCount(1);

  await gm.evaluate("game.keybindings.set('keen-ears', 'listen', [{ key: 'KeyL' }])");
  await pointAt(gm, "orcDoor");
  expect(await opensDialog(gm, "l")).toBe(true);
  const report = await call(gm, "checkInstallation");
  expect(report.split("\n").filter((line) => /keen-ears\.|LocknKey/.test(line))).toEqual([
    "L is a key of LocknKey, so Keen Ears has P by default instead.",
    "K is a key of LocknKey, so Keen Ears has X by default instead.",
    "FAILED keen-ears.listen: L, which is also bound to LocknKey.breakLock",
    "ok     keen-ears.listenNow: Shift+P",
    "ok     keen-ears.overhear: H",
    "ok     keen-ears.room: X",
    "ok     keen-ears.searchDoor: Shift+X",
    "ok     keen-ears.repeat: Alt+P",
  ]);
});

test("Mass Edit moves the keys for listening and for being heard", async ({ sit }) => {
  const { gm } = await sit({ modules: { "multi-token-edit": true } });
  const report = await call(gm, "checkInstallation");
  expect(report).toMatch(/listen: P\n.*\n.*overhear: B\n.*room: K\n/);
  expect(report).not.toContain("FAILED");
});

test("the keys forget a door whose icon goes from under the pointer", async ({ sit }) => {
  const { gm, player } = await sit({ generation: 14, users: WITH_PLAYER });
  const vanishings: [Seat, string, () => Promise<unknown>][] = [
    [player, "orcDoor", () => gm.update("orcDoor", { door: 2 })],
    [gm, "cryptDoor", () => gm.remove("cryptDoor")],
    [gm, "emptyDoor", () => gm.view(null).then(() => gm.view("dungeon", "cellar"))],
  ];
  for (const [seat, door, vanish] of vanishings) {
    await pointAt(seat, door);
    expect(await opensDialog(seat, "l"), door).toBe(true);
    await pointAt(seat, door);
    await vanish();
    expect(await opensDialog(seat, "l"), door).toBe(false);
    await expect(seat.notifications).toHaveCount(0);
  }
});

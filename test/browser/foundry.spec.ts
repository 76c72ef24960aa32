/** Where Foundry gets in the way: a shut sidebar, swallowed keys, doors under windows and a system that rewrites chat. */
import { loadExports } from "../../tools/load-exports.js";
import { absent, folder } from "../data/folder.js";
import {
  BOTH,
  button,
  call,
  card,
  check,
  dialog,
  dungeon,
  ELF,
  expect,
  flagsOn,
  hint,
  listenAt,
  press,
  said,
  stored,
  Table,
  test,
  text,
  WITH_PLAYER,
} from "./play.js";

const NOTIFICATION_MS = 5000;

async function expectLastingCard(table: Table, door: string) {
  const { gm, player } = table;
  await expect(gm.locator("#chat")).toBeHidden();
  const tell = button(await listenAt(table, door), "Tell each player");
  await table.advance(NOTIFICATION_MS);
  await expect(tell).toBeVisible();
  await expect(tell).toBeInViewport({ ratio: 1 });
  await expect(player.locator("#chat")).toBeHidden();
  await gm.sidebarToggle.click();
  await expect(tell).toBeHidden();
}

test("a check opens the GM's sidebar, and its card stays until the GM puts it away", async ({ open }) => {
  await expectLastingCard(await open({ clock: "manual" }), "orcDoor");
});

test("so it does with a real map and real characters", BOTH, async ({ open, generation }) => {
  test.skip(absent, "There are no real actors or maps.");
  const files = [
    "scenes/lich-tomb.json",
    "actors/dnd5e/quillathe-elf-ranger.json",
    "actors/dnd5e/perrin-halfling-monk.json",
  ];
  const table = await open({ ...loadExports(files, folder), generation, clock: "manual" });
  const door = await table.gm.evaluate(() => {
    const { x, y } = canvas.tokens.controlled[0].document.getCenterPoint();
    const away = ({ c }) => Math.hypot((c[0] + c[2]) / 2 - x, (c[1] + c[3]) / 2 - y);
    return canvas.scene.walls.filter((wall) => wall.door === 1).sort((a, b) => away(a) - away(b))[0].id;
  });
  await expectLastingCard(table, door);
});

test("the sidebar stays shut for a region's check, and while the chat is popped out", async ({ sit }) => {
  const table = await sit({ sidebar: "collapsed", clock: "manual" });
  const { gm } = table;
  await gm.token("henchman3").dragTo(gm.locator(".region"));
  await table.settled();
  await expect(gm.chatNotifications.locator(".ke-card")).toBeVisible();
  await expect(gm.locator("#chat")).toBeHidden();

  await gm.evaluate("void ui.chat.renderPopout()");
  await check(table, "listen", { door: "orcDoor" });
  await expect(gm.locator("#chat")).toBeHidden();
  await expect(button(gm.chatPopout, "Tell each player").last()).toBeInViewport({ ratio: 1 });

  await button(gm.chatPopout, "Close Window").click();
  await gm.evaluate("ui.chat.activate = () => void (window.activated = true)");
  await check(table, "listen", ELF);
  await expect(card(gm)).toBeVisible();
  expect(await gm.evaluate("window.activated")).toBe(true);

  await gm.evaluate("delete ui.sidebar");
  expect((await check(table, "listen", ELF)).results).toHaveLength(1);
});

test(
  "Escape closes only the window that has the focus, and keeps what was typed",
  BOTH,
  async ({ sit, generation }) => {
    const table = await sit({ rules: "adnd2e" });
    const { gm, page } = table;
    const escape = () => page.keyboard.press("Escape").then(table.settled);

    await call(gm, "openParty");
    await call(gm, "listen", { door: "orcDoor", dialog: true });
    await escape();
    await expect(gm.windows).toHaveText([/Party senses/]);
    await escape();

    await press(gm, await gm.openSettings(), "Edit data paths");
    await text(dialog(gm), "Intelligence").fill("abilities.dex.value");
    await escape();
    await expect(gm.windows).toHaveId("settings-config");
    expect(JSON.stringify((await table.world()).settings)).toContain("abilities.dex.value");
    await escape();

    const onPage = await gm.openSheet("halfling");
    const sheet = generation === 14 ? await gm.detachSheet("halfling") : onPage;
    const editor = (generation === 14 ? gm.detached : gm).locator(".keen-ears-window");
    await press(gm, sheet, "Perception");
    await escape();
    await expect(editor).toHaveCount(0);

    await press(gm, sheet, "Perception");
    await text(editor, "Hear Noise").fill("3o");
    await escape();
    await expect(editor.getByRole("alert")).toContainText("3o");
    await text(editor, "Hear Noise").fill("35");
    await escape();
    await expect(editor).toHaveCount(0);
    await expect(sheet).toBeVisible();
    expect(flagsOn(await stored(table, "actors", "halfling")).character.hearNoise).toBe(35);
  },
);

test("the key ignores a door that is under a window", async ({ sit }) => {
  const table = await sit();
  const { gm, page } = table;
  const pressKey = () => page.keyboard.press("l").then(table.settled);
  const config = await gm.openConfig("orcDoor");
  await gm.cover("orcDoor", config);
  await gm.door("orcDoor").hover({ force: true });
  await pressKey();
  await expect(dialog(gm)).toHaveCount(0);

  await config.evaluate((element) => (element.hidden = true));
  await page.mouse.move(0, 0);
  await gm.door("orcDoor").hover();
  // The key comes before the browser has noticed what is now under the resting pointer.
  await config.evaluate((element) => {
    element.hidden = false;
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "l", code: "KeyL", bubbles: true }));
    element.hidden = true;
  });
  await table.settled();
  await expect(dialog(gm)).toHaveCount(0);
  await pressKey();
  await expect(dialog(gm)).toBeVisible();
});

test("under GURPS Game Aid, brackets in names and hints stay as they were typed", async ({ sit }) => {
  const name = "Syl [IQ-2] [[1d20]]";
  const table = await sit({
    system: "gurps",
    rules: "gurps",
    users: WITH_PLAYER,
    world: dungeon(({ token }) => (token("elf").name = name)),
    settings: { "keen-ears.welcomed": false },
  });
  const { gm, player } = table;
  await expect(said(gm).locator(".content-link")).toHaveAttribute("data-uuid", /keenEarsGmGuide0$/);

  await call(player, "listen", { ...ELF, note: "[HT]" });
  await check(table, "listen", ELF, 1, 1, 1);
  await hint(card(gm)).fill("a shout of [DX] and [this &amp; that]");
  await press(gm, card(gm), "Tell the party");
  await expect(said(player).last()).toHaveText(
    `At the door to the north, ${name} hears a shout of [DX] and [this &amp; that].`,
  );
  for (const { content } of (await table.world()).messages) expect(content).not.toContain("gurpslink");
  expect((await player.appearance()).sounds).toEqual([]);
});

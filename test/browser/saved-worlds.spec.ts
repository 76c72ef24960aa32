/** Each release saves the world that `playWorld` leaves, and every later version must open it whole. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import manifest from "../../module.json" with { type: "json" };
import {
  BOTH,
  box,
  call,
  card,
  cards,
  check,
  demoWorld,
  dialog,
  enter,
  expect,
  hint,
  press,
  requests,
  said,
  test,
  text,
  WITH_PLAYER,
} from "./play.js";

const FOLDER = "test/fixtures/worlds";
const SETTINGS = { roundSeconds: 10, turnSeconds: 300, earshotFeet: 45, advanceClock: true, rules: "adnd2e" };

async function playWorld(open) {
  const table = await open({ world: demoWorld(), sidebar: "expanded" });
  const { gm, player } = table;
  const set = (values) =>
    gm.evaluate(async (values) => {
      for (const [key, value] of Object.entries(values)) await game.settings.set("keen-ears", key, value);
    }, values);
  async function fill(label, value) {
    await text(dialog(gm), label).fill(value);
    await enter(table);
    await dialog(gm).locator("[data-action=close]").click();
  }

  await set({ ...SETTINGS, rules: "adnd1e" });
  await press(gm, await gm.openSettings(), "Edit data paths");
  await fill("Intelligence", "abilities.dex.value");
  await gm.locator("#settings-config [data-action=close]").click();
  const sheet = await gm.openSheet("halfling");
  await press(gm, sheet, "Perception");
  await fill("Hear Noise", "35");
  await sheet.locator("[data-action=close]").click();
  await call(gm, "openPreparation");
  await box(dialog(gm), "Edit number 1").check();
  await fill("north side", "a harp");
  await press(gm, await gm.openHud("orc3"), "Resting");

  await check(table, "listen", { tokens: ["elf", "henchman1", "dwarf"] }, 1, 2, 1, 20, 20);
  await hint(card(gm)).first().fill("dice on a table");
  await press(gm, card(gm), "Tell each player");
  await gm.update("human", { x: 700, y: 1000 });
  await check(table, "search", { tokens: ["human"] }, 1);
  await press(gm, card(gm), "Reveal");
  await gm.update("dwarf", { x: 1000, y: 1300 });
  await set({ rules: "gurps" });
  await check(table, "notice", { tokens: ["elf"], opposingSkill: 12 }, 2, 2, 2, 6, 6, 6);
  await press(gm, card(gm), "Undo");
  await set(SETTINGS);
  await table.failNext({ type: "Clock" });
  await check(table, "listen", { tokens: ["halfling"] }, 20);
  await call(player, "listen", { tokens: ["halfling"], note: "Once more." });
  return table.world();
}

async function expectWhole(open, world) {
  const table = await open({ world, users: WITH_PLAYER, sidebar: "expanded" });
  const { gm, player } = table;
  await expect(cards(gm)).toHaveText([
    /dice on a table[^]*Sylvara\s+Success[^]*Keen ears \+10[^]*Told[^]*\(resting\)[^]*a harp[^]*Henchman 1[^]*Borin\s+Must take/,
    /Revealed: Secret door[^]*Aldric[^]*Found/,
    /^(?=[^]*Borin)[^]*A cold draught/,
    /Undone[^]*Opponent rolled 18, with skill 12/,
    /Not finished: advancing the clock[^]*Pip\s+Failure[^]*Detect Noise 35/,
  ]);
  await expect(said(player)).toContainText([
    "Sylvara hears dice on a table.",
    "Aldric finds a secret door",
    "Once more.",
  ]);
  for (const [key, value] of Object.entries(SETTINGS)) {
    expect(await gm.evaluate((key) => game.settings.get("keen-ears", key), key)).toBe(value);
  }
  expect(await call(gm, "checkInstallation")).toMatch(/Sylvara:.* int=13/);

  await press(gm, card(gm), "Retry");
  await table.dice(1);
  await press(gm, requests(gm), "Roll for it");
  await enter(table);
  await expect(card(gm)).toContainText(
    /Detect Noise 35[^]*Secret lockout[^]*Attempt 2 here[^]*\(resting\)[^]*a harp/,
  );
  await expect(call(gm, "search", { tokens: ["human"] })).rejects.toThrow("already searched");
  await press(gm, cards(gm).nth(1), "Undo");
  expect((await check(table, "search", { tokens: ["human"] }, 1)).results[0].found).toEqual(["secretDoor"]);
  await expect(gm.locator("#chat, #notifications").filter({ hasText: /damaged|newer version/ })).toHaveCount(
    0,
  );
}

test("a world played with this version opens whole", async ({ open }) => {
  const world = await playWorld(open);
  if (process.env.KEEN_EARS_SAVE_WORLD) {
    writeFileSync(`${FOLDER}/${manifest.version}.json`, `${JSON.stringify(world)}\n`, { flag: "wx" });
  }
  await expectWhole(open, world);
});

for (const file of readdirSync(FOLDER)) {
  test(`the world saved in ${file} opens whole`, BOTH, ({ open }) =>
    expectWhole(open, JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8"))),
  );
}

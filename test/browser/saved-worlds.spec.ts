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
  openDoors,
  prepared,
  press,
  requests,
  said,
  test,
  text,
  tile,
  WITH_PLAYER,
} from "./play.js";

const FOLDER = "test/fixtures/worlds";
const SETTINGS = { roundSeconds: 10, turnSeconds: 300, earshotFeet: 45, advanceClock: true, rules: "adnd2e" };

/** What there has been since 1.1.0, on a second scene: a room, a hiding place, a passing elf, a decoy and an alert. */
async function playRooms(table) {
  const { gm, player } = table;
  const onCellar = { scene: "cellar" };
  await gm.evaluate("game.settings.set('keen-ears', 'searchRules', 'adnd1e').then(() => 0)");
  await table.dice(1);
  await player.evaluate(
    "game.scenes.get('cellar').tokens.get('elf').update({ x: 700, y: 1000 }).then(() => 0)",
  );
  await table.settled();
  await check(
    table,
    "search",
    { ...onCellar, tokens: ["halfling", "human"], area: "room", for: "both" },
    1,
    1,
  );
  await press(gm, card(gm), "Tell the finder alone");
  await check(table, "listen", { ...onCellar, tokens: ["human"], door: "orcDoor", clarity: "distorted" }, 1);
  await press(gm, card(gm), "Mislead");
  await table.dice(1);
  await press(gm, card(gm), "Do they hear us?");
  await press(gm, card(gm), "Mark them alerted");
}

/** It leaves the log as it was before `playRooms`. */
async function expectRooms(table) {
  const { gm, player } = table;
  await expect(cards(gm).nth(5)).toContainText("In passing: Sylvara finds a secret door");
  await expect(cards(gm).nth(6)).toContainText(/Pip finds a hiding place[^]*Loose brick[^]*This room/);
  await expect(cards(gm).nth(7)).toContainText(/3 orcs[^]*The hint is a bluff/);
  await expect(cards(gm).nth(8)).toContainText(/They hear the party[^]*Marked alerted/);
  await expect(said(player).last()).toContainText(/Pip finds a brick that rocks\.[^]*Show the party/);
  const again = { scene: "cellar", tokens: ["halfling", "human"], area: "room" };
  await expect(call(gm, "search", again)).rejects.toThrow("already searched");
  for (const index of [8, 7, 6, 5]) await press(gm, cards(gm).nth(index), "Undo");
  await gm.evaluate(async () => {
    for (const message of game.messages.contents.slice(-4)) await message.delete();
    await game.settings.set("keen-ears", "searchRules", "auto");
  });
}

const IN_CRYPT = { scene: "crypt" };
const UNFINISHED = { ...IN_CRYPT, tokens: ["elf"], for: "both", turns: 1 };

/** What there has been since 1.2.0, on a third scene: a disarmed trap, a sprung one, and a search that is not finished. */
async function playTraps(table) {
  const { gm, player } = table;
  const pip = { ...IN_CRYPT, tokens: ["halfling"] };
  await check(table, "search", { ...pip, object: "tombChest", for: "traps" }, 1);
  await press(gm, card(gm), "Tell each player");
  await check(table, "disarm", { ...pip, secret: "tombChest-trap" }, 1);
  await player.evaluate("game.scenes.get('crypt').tokens.get('dwarf').update({ x: 300 }).then(() => 0)");
  await table.settled();
  await press(gm, card(gm), "Spring it");
  await check(table, "search", UNFINISHED, 6, 6);
}

/** It leaves the log as it was before `playTraps`. */
async function expectTraps(table) {
  const { gm, player } = table;
  const trapsNow = async () =>
    (await call(gm, "secrets", IN_CRYPT)).flatMap(({ on, state, trap }) =>
      trap ? [`${on} ${state} ${trap}`] : [],
    );
  await expect(cards(gm).nth(9)).toContainText(/Pip finds[^]*Needle in the lock/);
  await expect(cards(gm).nth(10)).toContainText("Pip disarms");
  await expect(cards(gm).nth(11)).toContainText(/Borin[^]*Told: A trap goes off!/);
  await expect(cards(gm).nth(12)).toContainText(/1\. Great hall[^]*\d+ turns left/);
  await expect(said(player).last()).toHaveText("A trap goes off!");
  expect(await trapsNow()).toEqual(
    expect.arrayContaining(["tombChest found disarmed", "corridorPit shown sprung"]),
  );

  const [, left] = /(\d+) turns left/.exec(await card(gm).textContent());
  expect((await check(table, "search", UNFINISHED, 6, 6)).turnsLeft).toBe(left - 1);
  for (const index of [13, 12, 11, 10, 9]) await press(gm, cards(gm).nth(index), "Undo");
  expect(await trapsNow()).toEqual(
    expect.arrayContaining(["tombChest hidden armed", "corridorPit hidden armed"]),
  );
  await gm.evaluate(async () => {
    for (const message of game.messages.contents.slice(-5)) await message.delete();
  });
}

async function playWorld(open) {
  const world = demoWorld();
  const cellar = { ...structuredClone(world.scenes[0]), _id: "cellar", regions: [] };
  const brick = prepared({ cache: true, name: "Loose brick", words: "a brick that rocks" });
  cellar.tiles = [tile("brick", 100, 600, { hidden: true, flags: brick })];
  const crypt = { ...structuredClone(world.scenes[0]), _id: "crypt", regions: [] };
  const place = (id, x, y) =>
    Object.assign(
      crypt.tokens.find(({ _id }) => _id === id),
      { x, y },
    );
  place("halfling", 1100, 100);
  place("dwarf", 700, 1500);
  world.scenes.push(cellar, crypt);
  const table = await open({ world, sidebar: "expanded", clock: "manual" });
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
  await box(await openDoors(gm), /^Edit number 1$/).check();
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
  await playRooms(table);
  await playTraps(table);
  return table.world();
}

async function expectWhole(open, world) {
  const table = await open({ world, users: WITH_PLAYER, sidebar: "expanded" });
  const { gm, player } = table;
  if (world.scenes.some(({ _id }) => _id === "crypt")) await expectTraps(table);
  if (world.settings["keen-ears.searchRules"]) await expectRooms(table);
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

  expect(await call(gm, "secrets")).toContainEqual(
    expect.objectContaining({ on: "secretDoor", state: "shown", foundBy: ["Actor.human"] }),
  );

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

test("a world that 1.0.0 was played in keeps the default rules that it had, and its GM is told once", async ({
  open,
}) => {
  const world = JSON.parse(readFileSync(`${FOLDER}/1.0.0.json`, "utf8"));
  world.settings["keen-ears.rules"] = "auto";
  const table = await open({ world, system: "swords-wizardry", users: ["player"], sidebar: "expanded" });
  await expect((await table.player.openSheet("elf")).locator(".ke-field")).toContainText("Perception");
  const gm = await table.join("gm");
  await table.reload();
  await expect(
    said(gm).filter({ hasText: "keeps the rules that it has been played with (AD&D 1e)" }),
  ).toHaveCount(1);
  await expect(said(table.player).filter({ hasText: "keeps the rules" })).toHaveCount(0);
  expect((await call(gm, "notice", { tokens: ["elf"] })).rules).toBe("adnd1e");

  await gm.evaluate("game.settings.set('keen-ears', 'rules', 'auto').then(() => 0)");
  await table.reload();
  expect((await call(gm, "notice", { tokens: ["elf"] })).rules).toBe("x-in-6");
});

for (const file of readdirSync(FOLDER)) {
  test(`the world saved in ${file} opens whole`, BOTH, ({ open }) =>
    expectWhole(open, JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8"))),
  );
}

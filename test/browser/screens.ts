/** A tour of every window and card, for the tests of accessibility and for looking at. */
import {
  box,
  call,
  card,
  check,
  dialog,
  diceFor,
  enter,
  press,
  requests,
  shiftClick,
  type Table,
  unfold,
} from "./play.js";

export async function* screens(table: Table, rules: string) {
  const { gm, player } = table;
  async function* window(name, seat = gm) {
    await table.settled();
    yield { name, seat, locator: dialog(seat) };
    await dialog(seat).locator("[data-action=close]").click();
  }
  const chat = (name, locator = card(gm), seat = gm) => ({ name, seat, locator });

  await player.select("elf");
  await shiftClick(player, "orcDoor");
  yield* window("ask", player);
  await call(player, "listen", { tokens: ["elf", "halfling"], note: "Ear to the keyhole." });
  yield chat("request", requests(gm).first());
  yield chat("own request", requests(player).first(), player);
  await press(gm, requests(gm).first(), "Roll for it");
  yield chat("listen dialog", dialog(gm));
  await table.dice(...diceFor(rules).good, ...diceFor(rules).bad);
  await enter(table);
  yield chat("listen card");
  yield chat("unfolded card", await unfold(card(gm)));
  if (["palladium", "gurps"].includes(rules)) {
    await press(gm, card(gm).locator(".ke-nearby li").first(), "the opponent");
    yield* window("opposing skill");
  }

  await press(gm, card(gm), "Do they hear us?");
  yield chat("overheard card");

  await gm.update("human", { x: 700, y: 1000 });
  await press(gm, await gm.openHud("human"), "Search");
  yield chat("hud", gm.hud);
  yield* window("search dialog");
  await gm.tool("keenEarsRoom").click();
  yield* window("room dialog");
  await call(player, "search", { tokens: ["elf"], area: "room", dialog: true });
  yield* window("room request", player);
  await check(table, "search", { tokens: ["human", "dwarf"] }, ...diceFor(rules).good);
  yield chat("search card");
  await press(gm, card(gm), "Tell each player");
  yield chat("whisper", player.messages.last(), player);
  await gm.tool("keenEarsSearched").click();
  yield* window("shading");
  await press(gm, gm.hud, "Notice");
  yield* window("notice dialog");
  await table.failNext({ type: "Scene" });
  await check(table, "notice", { tokens: ["elf", "dwarf"], text: "a loose flagstone" });
  yield chat("unfinished notice card");

  for (const name of ["openParty", "openCounters", "checkInstallation"]) {
    await call(gm, name);
    yield* window(name);
  }
  await gm.update("halfling", { x: 1100, y: 1300 });
  await gm.evaluate(
    "game.actors.get('halfling').update({ 'flags.keen-ears.character': { findTraps: 99, trapsSkill: 12 } }).then(() => 0)",
  );
  await check(table, "search", { tokens: ["halfling"], for: "traps" }, ...diceFor(rules).good);
  yield chat("trap card");
  await press(gm, card(gm), "Tell each player");
  yield chat("trap whisper", player.messages.last(), player);
  await press(player, player.messages.last(), "Disarm");
  yield* window("disarm request", player);
  await press(gm, card(gm), "Disarm");
  yield chat("disarm dialog", dialog(gm));
  await table.dice(...diceFor(rules, "search").bad);
  await enter(table);
  yield chat("disarm card");
  await call(gm, "openPreparation");
  yield chat("secrets", dialog(gm));
  await box(dialog(gm), "Edit number 6").check();
  for (const fold of await dialog(gm).locator("details").all()) await unfold(fold);
  yield* window("preparation");
  const sheet = await player.openSheet("elf");
  yield chat("sheet field", sheet.locator(".ke-field"), player);
  await press(player, sheet, /Hear \d/);
  yield* window("editor", player);
  const config = await gm.openConfig("orc1");
  yield chat("configuration", config.locator("fieldset"));
  await config.locator("[data-action=close]").click();
  await press(gm, await gm.openSettings(), "Edit data paths");
  yield* window("data paths");
}

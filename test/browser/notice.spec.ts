import {
  attempts,
  box,
  card,
  cards,
  clock,
  dialog,
  diceFor,
  dungeon,
  enter,
  expect,
  group,
  hint,
  openMore,
  press,
  row,
  said,
  select,
  test,
  text,
  ticked,
  token,
  WITH_PLAYER,
  writesOf,
} from "./play.js";

const names = (seat) => card(seat).locator(".ke-name");

test("the card ranks the perceivers, and players see nothing unless told", async ({ sit }) => {
  const table = await sit({ users: WITH_PLAYER });
  const { gm, player } = table;
  const before = await player.appearance();
  await press(gm, await gm.openHud("elf"), "Notice");
  for (const name of ["Pip", "Aldric"]) await box(dialog(gm), name).check();
  await openMore(gm);
  await text(group(dialog(gm), "Aldric"), "Modifier").fill("5");
  await select(dialog(gm), "Sense").selectOption("tasteSmell");
  await text(dialog(gm), "What there is to notice").fill("a smell of smoke");
  await table.dice(10, 9, 9);
  await enter(table);
  await expect(names(gm)).toHaveText(["Aldric", "Pip", "Sylvara"]);
  await expect(row(card(gm), "Aldric")).toContainText(/9, needs less than 13[^]*Own modifier \+5/);
  expect(await player.appearance()).toEqual(before);
  expect(await clock(table)).toBe(0);

  await press(gm, card(gm), "Tell each player");
  await expect(said(player)).toHaveText("Aldric and Pip notice: a smell of smoke.");
});

test("a guard rolls against a prowler, whose skill comes from the sheet or is typed", async ({ sit }) => {
  const prowl = { _id: "prowl", name: "Prowl", type: "skill", system: { currentProficiency: 60 } };
  const world = dungeon(({ actor }) => actor("halfling").items.push(prowl));
  const table = await sit({ rules: "palladium", system: "palladium-universal", world });
  const { gm } = table;
  await press(gm, await gm.openHud("orc1"), "Notice");
  await expect(ticked(gm)).toHaveText(["Orc"]);
  await openMore(gm);
  await select(dialog(gm), "Opponent").selectOption({ label: "Sylvara" });
  await press(gm, dialog(gm), "Roll");
  await expect(dialog(gm).getByRole("alert")).toHaveText("Type the opposing skill of Sylvara.");
  await select(dialog(gm), "Opponent").selectOption({ label: "Pip (skill 60)" });
  await table.dice(14, 10);
  await press(gm, dialog(gm), "Roll");
  await expect(card(gm)).toContainText(
    /Against Pip[^]*Notices[^]*needs 14 or more[^]*Opponent rolled 10, with skill 60/,
  );
});

test("with two GMs, a party that walks into a region gets one card, once", async ({ sit }) => {
  const world = dungeon(({ wall }) => (wall("secretDoor").c = [1000, 1300, 1100, 1300]));
  const table = await sit({ world, users: ["gm", "gm2", "player"], clock: "manual" });
  const { gm, gm2, player } = table;
  await gm.evaluate("game.settings.set('keen-ears', 'passingDoors', 'off').then(() => 0)");
  const walk = (y) =>
    player.evaluate(async (y) => {
      for (const id of ["elf", "halfling"]) await canvas.scene.tokens.get(id).update({ x: 1000, y });
    }, y);
  const { good } = diceFor("adnd1e");
  await gm.view(null);
  await table.dice(...good, ...good);
  await walk(1200);
  await table.settled();
  expect((await names(gm2).allTextContents()).sort()).toEqual(["Pip", "Sylvara"]);
  await expect(hint(card(gm2))).toHaveValue("A cold draught stirs the cobwebs.");
  await expect(card(gm2)).not.toContainText("Secret door");

  await walk(1000);
  await walk(1200);
  expect(await table.rolled()).toHaveLength(2 * good.length);
  await expect(cards(gm)).toHaveCount(1);
  await expect(player.messages).toHaveCount(0);
  expect(await writesOf(table, "Scene")).toMatchObject([{ user: "gm" }]);
  expect(await attempts(table)).toEqual({ elf: 1, halfling: 1 });
});

test("a region ignores monsters and tokens that are placed in it, and its form sets the check", async ({
  sit,
}) => {
  const table = await sit({ rules: "palladium", clock: "manual" });
  const { gm } = table;
  const config = await gm.openConfig("gallery");
  await config.getByLabel("Difficulty").selectOption("difficult");
  await config.getByLabel("Modifier").fill("2");
  await press(gm, config, "Save Changes");
  await gm.update("orc1", { x: 1000, y: 1300 });
  const placed = token("placed", null, 1100, 1300, { actorId: "human", actorLink: true });
  await gm.evaluate((data) => void canvas.scene.createEmbeddedDocuments("Token", [data]), placed);
  expect(await table.rolled()).toEqual([]);
  await gm.update("elf", { x: 1000, y: 1400 });
  await expect(card(gm)).toContainText(/needs 17 or more\s+Level \+1 · Modifier \+2/);
});

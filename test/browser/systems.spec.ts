import { item, samples } from "../systems/fixtures.js";
import {
  actor,
  call,
  card,
  check,
  dungeon,
  expect,
  group,
  press,
  select,
  test,
  text,
  token,
} from "./play.js";

/** The demo dungeon, with one character who has this data. */
function withHero(data, ...others) {
  const heroes = [data, ...others].map((one, index) => actor(index ? `hero${index}` : "hero", one));
  return dungeon(({ world, scene }) => {
    world.actors = heroes;
    scene.tokens = heroes.map((hero) => token(hero._id, hero, 300, 600));
  });
}

const needs = (within) => within.locator(".ke-row").first();

for (const [title, rules, listening, searching] of [
  ["a Swords & Wizardry thief", "X-in-6", "d6: 1, needs 3 or less", "d6: 1, needs 1 or less"],
  ["a Fantastic Depths thief", "X-in-6", "d100: 1, needs 62 or less", "d6: 1, needs 1 or less"],
  ["a Dolmenwood grimalkin", "X-in-6", "d6: 1, needs 3 or less", "d6: 1, needs 2 or less"],
  ["an ACKS nightblade", "X-in-6", "d20: 1, needs 7 or less", "d20: 1, needs 4 or less"],
  ["a Hyperborean thief", "X-in-6", "d12: 1, needs 4 or less", "d6: 1, needs 1 or less"],
  ["a Castles & Crusades rogue", "AD&D 1e", "Gnome 20", "d100: 1"],
  ["a Shadowdark elf", "AD&D 1e", "Elf 15", "d100: 1"],
]) {
  test(`${title} listens and searches with nothing typed`, async ({ open }) => {
    const { id, system, items } = samples.find((sample) => sample.title === title);
    const table = await open({ system: id, world: withHero({ system, items }), users: ["gm"] });
    const { gm } = table;
    await check(table, "listen", { tokens: ["hero"] }, 1, 1, 1);
    await expect(card(gm)).toContainText(rules);
    await expect(needs(card(gm))).toContainText(listening);
    await expect(card(gm)).not.toContainText("Assumed");
    await check(table, "search", { tokens: ["hero"] }, 1);
    await expect(needs(card(gm))).toContainText(searching);
    await table.reload();
    await expect((await gm.openSheet("hero")).locator(".ke-field")).toBeVisible();
    expect((await call(gm, "notice", { tokens: ["hero"] })).rules).toBe(
      rules === "X-in-6" ? "x-in-6" : "adnd1e",
    );
  });
}

test("each of these systems gets a field, and its own rules by default", async ({ open }) => {
  test.slow();
  for (const [system, rules] of Object.entries({
    ars: "adnd1e",
    adnd2e: "adnd2e",
    gurps: "gurps",
    "palladium-universal": "palladium",
    ose: "x-in-6",
    basicfantasyrpg: "x-in-6",
  })) {
    const table = await open({ system, users: ["gm"] });
    await expect((await table.gm.openSheet("elf")).locator(".ke-field")).toBeVisible();
    expect((await check(table, "listen", { tokens: ["elf"] })).rules).toBe(rules);
  }
});

test("a skill's formula is worked out, one with dice is reported, and a typed chance beats both", async ({
  sit,
}) => {
  const feature = (name, formula, target) =>
    item("feature", name, { formula: { value: formula }, targetNumber: { value: target } }, name.slice(0, 4));
  const items = [
    feature("Listen", "d100 - 5", "26 + 4 * @level.value"),
    feature("Find Secret Doors", "d6", "1d4"),
  ];
  const world = withHero({ system: { level: { value: 3 } }, items });
  const table = await sit({ system: "basicfantasyrpg", rules: "x-in-6", world });
  const { gm } = table;
  await press(gm, await gm.openSheet("hero"), "Hear 43%");
  const editor = gm.window(/^\s*Senses/);
  const unread = editor.getByText("“Find Secret Doors” cannot be worked out");
  await expect(unread).toBeVisible();
  await expect(text(editor, "Chance to listen")).toHaveAttribute("placeholder", "43%");

  for (const [label, entry, shown] of [
    ["Chance to find secret doors", "1–2", "2 in 6"],
    ["Chance to listen", "50%", "50%"],
    ["Chance to listen", "3/20", "3 in 20"],
    ["Chance to listen", "4-in-6", "4 in 6"],
  ]) {
    await text(editor, label).fill(entry);
    await text(editor, label).press("Enter");
    await expect(text(editor, label)).toHaveValue(shown);
    await expect(group(editor, label)).toContainText("Typed");
  }
  await expect(unread).toHaveCount(0);
  await check(table, "listen", { tokens: ["hero"] }, 1);
  await expect(needs(card(gm))).toContainText("d6: 1, needs 4 or less");
  await press(gm, editor, "Reset Chance to listen");
  await expect(group(editor, "Chance to listen")).toContainText("From the sheet");
});

test("a registered reader replaces ours, and a faulty one is reported once and breaks no check", async ({
  sit,
}) => {
  const table = await sit();
  const { gm } = table;
  const register = (read) =>
    gm.evaluate(`game.modules.get("keen-ears").api.registerReader("dnd5e", ${read})`);
  const field = (await gm.openSheet("elf")).locator(".ke-field");
  await register(`(actor) => ({ race: "HOBBIT", hearNoise: actor.name === "Sylvara" ? " 35% " : "" })`);
  await expect(field).toContainText("Hear 35%");

  for (const [read, report, hearing] of [
    [
      `() => { throw new Error("<b>oops</b>"); }`,
      /reader registered for dnd5e failed on Sylvara: <b>oops/,
      "15%",
    ],
    [`() => "junk"`, /dnd5e gave no object of values/, "15%"],
    [`() => ({ race: "gnome", wis: "abc", luck: 3 })`, /cannot be used: wis and luck/, "20%"],
  ]) {
    await register(read);
    await expect(field).toContainText(`Hear ${hearing}`);
    expect((await check(table, "listen", { door: "orcDoor", waive: true })).results).toHaveLength(3);
    await expect(gm.locator("#notifications > *").filter({ hasText: report })).toHaveCount(1);
  }
  await expect(register("7")).rejects.toThrow("read must be a function");
});

test("a data path shows what it gives for each character as it is typed, and can be picked and marked", async ({
  sit,
}) => {
  const world = withHero(
    { name: "Ann", system: { folk: "HOBBIT", skills: { ears: { value: " 45% " }, hark: 5 } } },
    { name: "Bob", system: { skills: { ears: "abc", hark: 5 } } },
    { name: "Cyd", system: { skills: { ears: 999 } } },
  );
  const table = await sit({ system: "homebrew", rules: "x-in-6", world });
  const { gm } = table;
  await press(gm, await gm.openSettings(), "Edit data paths");
  const window = gm.window("Data paths");
  const row = (label) => group(window, label);
  for (const [path, readings] of Object.entries({
    "35%": ["Ann, Bob, Cyd: That is a value, not a path."],
    "skils.ears": ["Ann, Bob, Cyd: Nothing is at skils."],
    "@system.skills.ears": [
      "Ann: 45%",
      "Bob: “abc” is not a whole number.",
      "Cyd: 999 is not from 0 to 200.",
    ],
  })) {
    await text(row("Hear Noise %"), "Hear Noise").fill(path);
    await expect(row("Hear Noise %").locator("output span")).toHaveText(readings);
  }
  expect(await table.writes()).toEqual([]);

  const listen = row("Listen (in 6)");
  await press(gm, listen, "Pick from a character");
  await text(listen, "Containing").fill("HARK");
  await press(gm, listen, "skills.hark");
  await select(listen, "Kind of number").selectOption("Roll high on a d6");
  await expect(listen.locator("output span").first()).toHaveText("Ann, Bob: 2 in 6");
  await table.settled();
  await table.reload();
  await expect((await gm.openSheet("hero")).locator(".ke-field")).toHaveText("Hear 45%");
  await expect((await gm.openSheet("hero1")).locator(".ke-field")).toHaveText("Hear 2 in 6");
});

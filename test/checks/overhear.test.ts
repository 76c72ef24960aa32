import { expect, test } from "vitest";
import { undo } from "../../src/checks/card/actions.js";
import { summariesOf } from "../../src/checks/card/summary.js";
import { overhearSpec } from "../../src/checks/kinds/listen/overhear.js";
import { markAlerted } from "../../src/checks/kinds/overhear/actions.js";
import { buttonsOf, creature, PlainTable } from "./support.js";

function ask(table, inputs, ...dice) {
  const listen = { kind: "listen", inputs, participants: [{ character: "elf", door: "orcDoor" }] };
  return table.run([overhearSpec(table.world, listen)], ...dice);
}

const beyond = (name, x, more) => creature(name, x, 400, more);

test("it is one roll at the best chance of those awake, with the GM's modifier, and costs nothing", async () => {
  const creatures = [
    beyond("Sleeping thief", 250, { values: { hearNoise: 90 }, conditions: ["asleep"] }),
    beyond("Skeleton", 300),
    beyond("Gnome", 350, { values: { race: "gnome" }, mark: "resting" }),
  ];
  const table = new PlainTable({ creatures });
  const card = await ask(table, { modifier: 1, noisy: true }, 5);
  expect(summariesOf("", card)).toMatchObject([
    { task: "notice", seconds: 0, results: [{ name: "Gnome", success: true, rolls: [5] }] },
  ]);
  expect(table.text).toMatch(
    /They hear the party Skeleton, 10 ft · Gnome, 10 ft · Sleeping thief, 11 ft \(asleep\).*needs 5 or less/,
  );
  expect([table.rolled, card.pending.writes, buttonsOf(card)]).toEqual([
    [20],
    [],
    ["alert", "overrule", "undo"],
  ]);
});

test("a success offers to alert those who are not, and an undo takes back only those marks", async () => {
  const table = new PlainTable({
    creatures: [beyond("Orc", 300), beyond("Guard", 350, { mark: "alerted" })],
  });
  expect(buttonsOf(await ask(table, {}, 3))).not.toContain("alert");
  await ask(table, {}, 2);
  expect(table.text).not.toContain("Marked alerted");
  const marking = { type: "alert", tokens: ["Orc 300 400"] };
  expect(table.press(markAlerted).pending.writes).toEqual([{ ...marking, alerted: true }]);
  expect([buttonsOf(table.card).includes("alert"), table.text]).toEqual([
    false,
    expect.stringContaining("Marked alerted"),
  ]);
  expect(table.press(undo).pending.writes).toContainEqual({ ...marking, alerted: false });
  expect(table.text).not.toContain("Marked alerted");
});

test.each([
  ["palladium", [60, 30, 45, 50], "Pip", 30],
  ["palladium", [60, 30, undefined, 50], "Aldric", 0],
  ["gurps", [14, 12, 13, undefined], "Borin", 5],
  ["gurps4e", [14, 12, 13, undefined], "Borin", 5],
])("under %s, with sneaks of %j, the contest is with %s", async (rules, skills, name, skill) => {
  const table = new PlainTable({ rules });
  table.world.characters.forEach((character, index) => (character.stealth = skills[index]));
  await ask(table, {});
  expect(table.last.rows).toMatchObject([
    { name: "Orc", outcomes: [{ sneak: name, result: { opponent: { skill } } }] },
  ]);
});

test("with nothing marked there is nobody to hear, and the details hold a roll at the human chance", async () => {
  const table = new PlainTable({ creatures: [] });
  await ask(table, {}, 2);
  expect(table.text).toMatch(/^ Nobody to hear Nothing marked here.*Anyone there Success.*needs 2 or less/);
});

test("sleepers are named, hear nothing, and are not alerted with the rest", async () => {
  const sleepers = [300, 350].map((x) => beyond("Orc", x, { conditions: ["asleep"] }));
  const table = new PlainTable({ creatures: sleepers });
  expect(buttonsOf(await ask(table, {}, 1))).not.toContain("alert");
  expect(table.text).toMatch(/^ Nobody to hear 2 orcs, 10 ft \(asleep\)/);
  table.world.creatures.push(beyond("Guard", 400));
  await ask(table, {}, 1);
  expect(table.text).toMatch(/^ They hear the party Guard, 10 ft · 2 orcs, 10 ft \(asleep\)/);
  expect(table.press(markAlerted).pending.writes[0].tokens).toEqual(["Guard 400 400"]);
});

import { expect, test } from "vitest";
import { summariesOf } from "../../src/checks/card/summary.js";
import { perceived } from "../../src/checks/storage/outcomes.js";
import { ruleSetIds } from "../../src/rules/catalogue.js";
import { diceUnder, PlainTable } from "./support.js";

test("the card ranks the perceivers, takes no time, and tells only those who notice", async () => {
  const table = new PlainTable();
  table.who("dwarf").values.noTasteSmell = true;
  const participants = [
    { character: "dwarf" },
    { character: "elf" },
    { character: "halfling" },
    { character: "human", inputs: { modifier: 5 } },
  ];
  await table.run(
    [{ kind: "notice", participants, inputs: { sense: "tasteSmell" }, text: "A smell of smoke." }],
    1,
    10,
    9,
    9,
  );
  expect(table.last.rows.map(({ name }) => name)).toEqual(["Aldric", "Pip", "Sylvara", "Borin"]);
  expect(table.text).toMatch(
    /Taste or smell.*Notices d20: 9, needs less than 13.*Own modifier \+5.*Misses it/,
  );
  expect(table.text).not.toContain("Attempt");
  expect(table.world.worldTime).toBe(0);
  table.tell();
  expect(table.said).toEqual(["Aldric and Pip notice something. A smell of smoke."]);
});

test("a roll-high bonus counts towards the rank", async () => {
  const table = new PlainTable({ rules: "palladium" });
  table.who("human").values.classBonus = 3;
  await table.check("notice", { who: ["elf", "human", "halfling"] }, 12, 10, 14);
  expect(table.last.rows.map(({ name }) => name)).toEqual(["Pip", "Aldric", "Sylvara"]);
});

test("in a group contest the opponent rolls once", async () => {
  const table = new PlainTable({ rules: "gurps" });
  const spec = { who: ["elf", "human"], inputs: { opposingSkill: 12 }, opponent: "Orc" };
  const card = await table.check("notice", spec, 3, 3, 3, 3, 3, 4, 2, 2, 3);
  expect(summariesOf("", card)[0].results).toMatchObject([
    { name: "Aldric", success: true },
    { name: "Sylvara", success: false },
  ]);
  expect(table.text).toMatch(/Against Orc.*Margin \+3 Opponent rolled 10, with skill 12/);
  expect(table.rolled).toHaveLength(9);
});

test("only a repeat from the card is a retry, and it keeps the GM's words", async () => {
  const table = new PlainTable({ rules: "gurps" });
  for (let round = 0; round < 2; round++) await table.check("notice");
  expect(table.text).not.toContain("Retries");
  table.tell();
  table.type("hint@0", "a tripwire");
  await table.again();
  expect(table.text).toMatch(/Retries -1.*Critical/);
  table.tell();
  expect(table.said).toEqual(["Sylvara notices something.", "Sylvara notices: a tripwire."]);
});

test.each(ruleSetIds)("a region checks each character once, and finds no secret door: %s", async (rules) => {
  const table = new PlainTable({ rules });
  table.move("elf", 750, 1050);
  await table.check("notice", { region: "gallery" }, ...diceUnder(rules).good);
  expect([perceived(table.last.rows[0]), table.last.secrets]).toEqual([true, []]);
  await expect(table.check("notice", { region: "gallery" })).rejects.toThrow("allBarred");
  await table.check("notice", { region: "crypt" });
  await table.again();
  expect(table.tries()).toBe(3);
});

import { expect, test } from "vitest";
import { assumedAmong } from "../../src/checks/characters/assumed.js";
import { boxesFor } from "../../src/checks/characters/boxes.js";
import { contest } from "../../src/checks/kinds/listen/contest.js";
import { characterFields, fieldsInForce } from "../../src/rules/catalogue.js";
import { derive } from "../../src/rules/index.js";
import { layered } from "../../src/rules/layers.js";
import { nest, readValues } from "../../src/rules/values.js";
import { PlainTable } from "./support.js";

const fields = fieldsInForce("gurps4e");
const senses = { vision: 12, hearing: 12, tasteSmell: 12 };

test.each([
  [{}, "listen", true],
  [{ iq: 12 }, "listen", false],
  [{ per: 12 }, "listen", false],
  [{ senses: { hearing: 12 } }, "listen", false],
  [{ senses: { hearing: 12 } }, "overhear", false],
  [{ senses: { hearing: 12 } }, "doors", true],
  [{ senses: { vision: 12 } }, "listen", true],
  [{ senses: { vision: 12 } }, "doors", false],
  [{ senses: { vision: 12 } }, "notice", true],
  [{ senses, trapsSkill: 14 }, "traps", false],
  [{ per: 12 }, "traps", false],
  [{ per: 12, trapsSkill: 14 }, "doors", false],
  [{ per: 12, trapsSkill: 14 }, "traps", true],
  [{ per: 12, trapsSkill: 14 }, undefined, true],
])("for %j, a check of the kind %s assumes IQ: %j", (character, kind, assumes) => {
  expect(assumedAmong(fields, character, kind).map(({ path }) => path)).toEqual(assumes ? ["iq"] : []);
});

test.each([
  ["senses.hearing", { per: 12, vision: 13, hearing: 9, tasteSmell: 12 }],
  ["per", { per: 9, vision: 13, hearing: 15, tasteSmell: 9 }],
])("a typed %s replaces the sheet's, and leaves its other figures", (path, figures) => {
  const sheet = readValues(characterFields, { per: 12, senses: { vision: 13, hearing: 15 } }).accepted;
  const box = boxesFor(fields, (key) => key).find(({ field }) => field.path === path);
  expect(derive("gurps4e", nest(layered([sheet, box.read("9")], fields)))).toMatchObject(figures);
});

test("a card shows the sheet's Hearing and the retries, and keeps them for a contest", async () => {
  const table = new PlainTable({ rules: "gurps4e" });
  table.who("elf").values = { per: 12, senses: { hearing: 14 } };
  await table.listen({}, 6, 6, 6);
  await table.listen({}, 4, 4, 4);
  expect(table.text).toContain("Hearing 14 · Retries -1");
  const [sneak] = table.last.detail.hearings[0].nearby;
  const { card } = await table.effectOf(contest(0, sneak, 12));
  expect(card.checks[0].rows[0].outcomes[1].result).toMatchObject({ target: 13, opponent: { skill: 12 } });
});

test("a card shows how Traps was based on Per", async () => {
  const table = new PlainTable({ rules: "gurps4e" });
  table.who("elf").values = { iq: 11, per: 13, trapsSkill: 12 };
  await table.check("traps");
  expect(table.text).toContain("Traps 12 · Based on Per +2");
});

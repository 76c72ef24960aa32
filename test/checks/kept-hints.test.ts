import { expect, test } from "vitest";
import { undo } from "../../src/checks/card/actions.js";
import { withListensBroughtForward } from "../../src/checks/history/writes.js";
import { anotherHint, decoy, dropBluff } from "../../src/checks/kinds/listen/hint-actions.js";
import { alertedBy } from "../../src/checks/kinds/overhear/detail.js";
import { contextOf, creature, PlainTable } from "./support.js";

const STORE = { door: "emptyDoor", waive: true };
const OWN = "dice rattle on a table";

const write = (table, hint) => table.type("hint.0@0", hint);
const bluffOn = (table) => table.last.detail.hearings[0].bluff;

/** Clearing the chat loses every card, and nothing that the scene keeps. */
const clearChat = (table) => table.cards.forEach((card) => (card.checks = []));

async function tableWithDecoy() {
  const table = new PlainTable();
  await table.listen(STORE);
  table.press(decoy(0));
  return table;
}

test("a decoy belongs to its side of the door, whoever listens there afresh", async () => {
  const table = await tableWithDecoy();
  const [bluff, hint] = [bluffOn(table), table.hint];
  clearChat(table);
  await table.listen({ ...STORE, who: ["human"] });
  expect([bluffOn(table), table.hint]).toEqual([bluff, expect.stringMatching(/\.$/)]);
  await table.listen(STORE);
  expect(table.hint).not.toBe(hint);

  table.move("elf", 250, 1250);
  await table.listen(STORE);
  expect(bluffOn(table)).toBeUndefined();
});

test("it lasts until it is dropped, on any card", async () => {
  const table = await tableWithDecoy();
  await table.listen(STORE);
  table.press(dropBluff(0));
  await table.listen(STORE);
  expect([bluffOn(table), table.hint]).toEqual([undefined, ""]);
});

test("it ends for good when something else is there to hear", async () => {
  const table = await tableWithDecoy();
  table.world.creatures.push(creature("Wolf", 250, 1300));
  await table.listen(STORE);
  expect(bluffOn(table)).toBeUndefined();
  table.world.creatures.pop();
  await table.listen(STORE);
  expect(table.hint).toBe("");
});

test("an undo takes it back, unless another listen has heard it", async () => {
  const [alone, shared] = [await tableWithDecoy(), await tableWithDecoy()];
  await shared.listen(STORE);
  for (const table of [alone, shared]) {
    table.press(undo, 0);
    await table.listen(STORE);
  }
  expect([bluffOn(alone), bluffOn(shared)?.length > 0]).toEqual([undefined, true]);
});

test("the GM's own hint stays until another is asked for", async () => {
  const table = new PlainTable();
  await table.listen({ waive: true });
  write(table, OWN);
  clearChat(table);
  await table.listen({ who: ["halfling"] });
  expect(table.hint).toBe(OWN);
  table.press(anotherHint(0));
  await table.listen({ waive: true });
  expect(table.hint).not.toBe(OWN);
});

test("under 2e a player's own question about it gets the answer that a follow-up would", async () => {
  const answerTo = async (listenAgain) => {
    const table = new PlainTable({ rules: "adnd2e" });
    await table.listen({ door: "emptyDoor" });
    write(table, OWN);
    await listenAgain(table);
    table.tell();
    return table.said;
  };
  const asked = await answerTo((table) => table.listen({ door: "emptyDoor", question: "number" }));
  expect(asked).toEqual(await answerTo((table) => table.follow("followUp", { question: "number" })));
  expect(asked).toEqual([expect.not.stringContaining("nothing")]);
});

test.each([
  ["another hint", (table) => table.press(anotherHint(0))],
  ["a decoy", (table) => table.press(decoy(0))],
  ["the GM's own words", (table) => write(table, OWN)],
])("the tick of Tell goes with %s, until that is told", async (_, change) => {
  const table = new PlainTable();
  const icon = () => contextOf(table.card).main[0].icon;
  await table.listen({ who: ["elf", "human"] }, 1, 20);
  table.tell();
  expect(icon()).toBe("check");
  change(table);
  expect([icon(), table.last.rows.map(({ told }) => told)]).toEqual(["comment", [false, true]]);
  table.tell();
  expect(icon()).toBe("check");
});

test("a creature stays alerted while any card that marked it stands", () => {
  const card = (alerted, more?) => ({
    scene: "here",
    undone: false,
    checks: [{ spec: { kind: "overhear" }, detail: { alerted } }],
    ...more,
  });
  const cards = [card(["a", "b"], { undone: true }), card(["b"]), card(["c"], { scene: "there" })];
  expect(alertedBy(cards, "here")).toEqual(["b"]);
});

test("taking back a search's time neither ends nor prolongs the strain of later listens", async () => {
  const table = new PlainTable();
  await table.listen();
  await table.check("doors");
  for (let round = 0; round < 3; round++) await table.listen();
  const once = withListensBroughtForward(table.history(), "undone", 660, 600);
  expect(once.listens.map(({ ended }) => ended)).toEqual([60, 120, 180, 240]);
  expect(withListensBroughtForward(once, "undone", 660, 600)).toBe(once);
});

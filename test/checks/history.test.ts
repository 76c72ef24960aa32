import fc from "fast-check";
import { expect, test } from "vitest";
import { overrule, undo } from "../../src/checks/card/actions.js";
import {
  afterReset,
  emptyHistory,
  MAX_PLACES,
  placeCount,
  withEntries,
} from "../../src/checks/history/history.js";
import { applyWrite, overwrites } from "../../src/checks/history/writes.js";
import { kindIds, kindOf } from "../../src/checks/kinds/catalogue.js";
import { improve } from "../../src/checks/kinds/listen/actions.js";
import { storedHistory } from "../../src/checks/storage/history.js";
import { ruleSetIds } from "../../src/rules/catalogue.js";
import { timesUsualRuns } from "../runs.js";
import { at, doorAt, longId, PlainTable } from "./support.js";

const step = fc.record({
  kind: fc.constantFrom(...kindIds.filter((id) => kindOf(id).dialog?.icon)),
  die: fc.constantFrom(1, 3, 100),
  x: fc.constantFrom(350, 750, 900),
  button: fc.constantFrom(undefined, overrule(0, 0), improve),
  undoneAt: fc.nat(),
});

test("undoing checks in any order takes back each one's try, and in the end everything", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...ruleSetIds),
      fc.array(step, { minLength: 1 }),
      async (rules, plan) => {
        const table = new PlainTable({ rules, creatures: [] });
        for (const { kind, die, x, button } of plan) {
          table.move("elf", x, 1050);
          await table.check(kind, { waive: true, door: "orcDoor" }, die, die, die);
          if (button) table.press(button);
        }
        const order = [...plan.keys()].sort((a, b) => plan[a].undoneAt - plan[b].undoneAt);
        for (const [done, index] of order.entries()) {
          expect(table.tries()).toBe(plan.length - done);
          table.press(undo, index);
        }
        expect(table.history()).toMatchObject({ places: [], listens: [] });
      },
    ),
    timesUsualRuns(0.4),
  ));

test("undoing the latest try at a place brings back the time of the one before", async () => {
  const table = new PlainTable();
  for (let round = 0; round < 3; round++) await table.listen();
  table.press(undo, 0);
  expect(table.entries("listen")[0].time).toBe(180);
  await table.listen();
  table.press(undo);
  expect(table.entries("listen")[0]).toMatchObject({ tries: 2, time: 180 });
});

test("what was counted before a reset is not taken back a second time", async () => {
  const table = new PlainTable();
  await table.check("doors");
  table.who("elf").history.value = afterReset(table.history());
  await table.check("doors");
  table.press(undo, 0);
  expect(table.tries()).toBe(1);
});

// Under mutation, every survivor would pay for these many seconds.
test.skipIf(process.env.STRYKER_MUTATOR_WORKER).each(["adnd1e", "adnd2e", "gurps"])(
  "10,000 checks by 8 characters at 100 places stay under 150 KB: %s",
  async (rules) => {
    // Every character's history is alike, so one is played. Half of the places are doors, and half are spots.
    const doors = Array.from({ length: 100 }, (_, index) =>
      doorAt(longId(index), [index * 1000, 0, index * 1000 + 100, 0], { hidden: index % 10 === 1 }),
    );
    const table = new PlainTable({ rules, doorsAndTraps: doors, walls: [], creatures: [], worldTime: 1e9 });
    const size = () => 8 * JSON.stringify(storedHistory(table.history())).length;
    const sizes = [];
    for (const [index, die] of fc.sample(fc.integer({ min: 1, max: 20 }), 10_000 / 8).entries()) {
      const place = index % 100;
      table.move("elf", place * 1000 + 50, 50);
      await table.check(
        place % 2 ? "doors" : "listen",
        { waive: true, door: doors[place].id },
        die,
        die,
        die,
      );
      if (place === 99) sizes.push(size());
    }
    expect(placeCount(table.history())).toBe(100);
    expect(size()).toBeLessThan(150_000);
    expect(sizes.at(-1) / sizes[5]).toBeLessThan(1.1);
  },
);

test("conditions improved again and again leave few lockouts behind", async () => {
  const table = new PlainTable({ rules: "adnd2e", creatures: [] });
  for (let round = 0; round < 12; round++) {
    await table.listen({}, 20);
    table.press(improve);
  }
  expect([table.entries("listen")[0].lockouts.length, table.history().applied.length]).toEqual([4, 8]);
});

test("past the limit of places a new one is refused, and an old one still counts", async () => {
  const table = new PlainTable();
  await table.listen();
  const [entry] = table.entries("listen");
  const others = Array.from({ length: MAX_PLACES - 1 }, (_, index) => ({
    ...entry,
    place: { type: "door", id: `door${index}` },
  }));
  table.who("elf").history.value = withEntries(table.history(), "doors", others);
  await expect(table.listen({ door: "cryptDoor" })).rejects.toThrow("history.full");
  await table.listen();
  expect(table.text).toContain("Attempt 2 here");
});

test("a job is applied once, is remembered while unfinished, and is seen to be overwritten", async () => {
  const table = new PlainTable();
  const { changes } = (await table.listen()).pending.writes[0];
  const job = (check) => ({ check, serial: 0, changes });
  const apply = (history, check) => applyWrite(history, job(check), (id) => id === "stuck 0");
  const history = ["stuck", ..."abcdefghij"].reduce(apply, emptyHistory("scene", "Sylvara"));
  expect(apply(history, "stuck")).toBe(history);
  expect(history.applied).toHaveLength(9);
  const written = { ...history, revision: 5 };
  expect([
    overwrites(written, job("lost"), 5),
    overwrites(written, job("j"), 5),
    overwrites(written, job("a"), 4),
  ]).toEqual([true, false, false]);
});

test("a spot takes in ten feet on its own level", async () => {
  const table = new PlainTable({ rules: "palladium", walls: [] });
  for (const [x, level] of [
    [0, "a"],
    [200, "a"],
    [210, "a"],
    [0, "b"],
    [120, "a"],
  ]) {
    table.who("elf").position = { ...at(x, 0), level };
    await table.check("listen");
  }
  expect(table.entries("listen").map(({ place, tries }) => [place.x, place.level, tries])).toEqual([
    [0, "a", 2],
    [210, "a", 2],
    [0, "b", 1],
  ]);
});

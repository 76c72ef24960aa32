import { expect, test } from "vitest";
import { chance } from "../../src/rules/index.js";
import { actorRole, readActor } from "../../src/systems/index.js";
import { item, live } from "./fixtures.js";

const ability = (name, roll, rollTarget) => item("ability", name, { roll, rollType: "below", rollTarget });

test.each([
  ["a dwarf", 2, [ability("Detect Room Traps", "1d6", 2)], 0],
  ["a fighter", 1, [], 0],
  ["a thief", 1, [ability("Find/remove treasure traps (TR)", "1d100", 20)], 0.2],
  ["a thief who rolls a d6", 1, [ability("Find/remove treasure traps (TR)", "1d6", 3)], 0.5],
])("in OSE, what %s makes of a needle on a chest", (_, ft, items, odds) => {
  const { character } = readActor("ose", live({ exploration: { ft } }, items));
  expect(chance({ rules: "x-in-6", task: "search", character, situation: { target: "minorTrap" } })).toBe(
    odds,
  );
});

test("in ACKS anyone may find one", () => {
  const { character } = readActor("acks", live({ adventuring: { searching: 18 } }));
  expect(chance({ rules: "x-in-6", task: "search", character, situation: { target: "minorTrap" } })).toBe(
    0.15,
  );
});

test.each([
  ["gurps", -2, [], []],
  ["gurps", -59, [], []],
  ["gurps", -60, [], ["down"]],
  ["gurps", -2, ["disabled"], ["unconscious"]],
  ["homebrew", -2, ["disabled"], ["down"]],
])(
  "in %s, a creature at %i of 12 hit points with the statuses %j is %j",
  (id, value, statuses, conditions) => {
    const orc = live({ HP: { value, max: 12 } }, [], statuses);
    expect(readActor(id, orc).conditions).toEqual(conditions);
    expect(readActor(id, orc, {}, { race: "orc" }).conditions).toEqual(conditions);
  },
);

test("an army is no creature", () => {
  expect(actorRole("army")).toBe("object");
});

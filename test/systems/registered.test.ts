import fc from "fast-check";
import { expect, test } from "vitest";
import { derive } from "../../src/rules/index.js";
import { faultsIn, readActor } from "../../src/systems/index.js";
import { item, live } from "./fixtures.js";

const actor = live(
  { abilities: { int: { value: 11 }, wis: { value: 9 } }, wits: 15 },
  [item("gear", "Helm", { equipped: true })],
  ["deaf"],
);

test("a registered reader replaces ours, keeps statuses and helmets, and loses to a path", () => {
  const registered = {
    int: 12,
    race: "Half Elf",
    hearNoise: "35%",
    "traits.alertness": "2",
    inSix: { doors: 2 },
    "onDie.traps": { faces: 12, chance: "3" },
    creatureType: "Undead",
    size: "Large",
    stealth: "40%",
  };
  expect(faultsIn(registered)).toEqual([]);
  expect(readActor("dnd5e", actor, { int: "wits" }, registered)).toStrictEqual({
    character: {
      int: 15,
      race: "half-elf",
      hearNoise: 35,
      traits: { alertness: 2 },
      inSix: { doors: 2 },
      onDie: { traps: { faces: 12, chance: 3 } },
      deaf: true,
      helmet: true,
    },
    conditions: [],
    creatureType: "undead",
    size: "large",
    stealth: 40,
  });
});

test.each([[null], ["Elf"], [7], [[{ int: 12 }]], [Promise.resolve({})], [{ then: () => 1 }], [new Map()]])(
  "%o is no record, and gives nothing",
  (registered) => {
    expect(faultsIn(registered)).toEqual([""]);
    expect(readActor("dnd5e", actor, {}, registered).character).toEqual({ deaf: true, helmet: true });
  },
);

test.each([
  [{ int: "abc", wis: 999, level: 2 }, ["int", "wis"]],
  [{ hearing: 3, traits: { keen: 1 } }, ["hearing", "traits.keen"]],
  [{ inSix: 2, size: 3, creatureType: true }, ["inSix", "size", "creatureType"]],
  [{ onDie: { listen: { chance: 3 } } }, ["onDie.listen.chance"]],
  [{ onDie: { listen: { faces: 6, chance: 9 } } }, ["onDie.listen.faces", "onDie.listen.chance"]],
  [{ int: 0, wis: null, race: " ", traits: undefined }, []],
])("%j has the faults %j", (registered, faults) => expect(faultsIn(registered)).toEqual(faults));

test("a getter that throws, or a cycle, costs only its own field", () => {
  const registered = {
    wis: 14,
    get int() {
      throw new Error("broken");
    },
  };
  registered.traits = { again: registered };
  expect(faultsIn(registered)).toEqual(["int", "traits.again"]);
  expect(readActor("homebrew", live({}), {}, registered).character).toEqual({ wis: 14 });
});

test("whatever is returned gives a character that the rules accept", () => {
  const keys = fc.constantFrom(
    "int",
    "race",
    "size",
    "inSix",
    "onDie",
    "listen",
    "faces",
    "chance",
    "__proto__",
  );
  const anything = fc.anything({
    key: keys,
    values: [fc.integer({ min: -2, max: 22 }), fc.string()],
    withMap: true,
  });
  fc.assert(
    fc.property(anything, (registered) => {
      faultsIn(registered);
      derive("x-in-6", readActor("ose", actor, {}, registered).character);
    }),
    { seed: 1 },
  );
});

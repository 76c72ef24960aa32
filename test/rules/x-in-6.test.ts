import { describe, expect, test } from "vitest";
import { fieldsInForce, ruleSets, rulesFor } from "../../src/rules/catalogue.js";
import { derive, dice } from "../../src/rules/index.js";
import { layered } from "../../src/rules/layers.js";
import { checker, percent, range, winningFaces } from "./support.js";

const inSix = { listen: 2, doors: 3, traps: 4 };
const listen = checker("x-in-6", "listen");

describe.each([
  ["listen", undefined, 2, 35],
  ["notice", undefined, 2, 35],
  ["search", "hiddenDoor", 3, 50],
  ["search", "secretDoor", 3, 50],
  ["search", "minorTrap", 4, 20],
])("%s, target %s", (task, target, own, asThief) => {
  const check = (character, modifier) => checker("x-in-6", task)(character, { target, modifier });

  test("is 1 in 6 by default, whatever the race", () => {
    expect(dice(check({ race: "elf" }))).toEqual([6]);
    expect(winningFaces(check({ race: "elf" }))).toEqual([1]);
  });

  test("uses the character's own value, and a step is a pip", () => {
    expect(winningFaces(check({ inSix }))).toEqual(range(1, own));
    expect(winningFaces(check({ inSix }, 1))).toEqual(range(1, own + 1));
  });

  test(`is ${asThief} percent for a thief`, () => {
    expect(percent(check({ inSix, hearNoise: 35, findTraps: 20 }))).toBe(asThief);
  });
});

test("against a major trap a thief rolls the d6", () => {
  const check = (character) => checker("x-in-6", "search")(character, { target: "majorTrap" });
  expect(dice(check({ findTraps: 90 }))).toEqual([6]);
  expect(winningFaces(check({ findTraps: 90 }))).toEqual([1]);
  expect(winningFaces(check({ findTraps: 10, inSix }))).toEqual(range(1, 4));
});

test("no face of the d6 is automatic", () => {
  expect(percent(listen({}, { modifier: -1 }))).toBe(0);
  expect(percent(listen({}, { modifier: 5 }))).toBe(100);
});

test("a thief rolls a d100, on which a step is 5 points", () => {
  expect(dice(listen({ hearNoise: 35 }))).toEqual([100]);
  expect(percent(listen({ hearNoise: 35 }, { modifier: 2 }))).toBe(45);
});

test("listening and searching get one try", () => {
  expect(rulesFor("x-in-6", "listen").oneTry).toBe(true);
  expect(rulesFor("x-in-6", "search").oneTry).toBe(true);
});

test("the sheet shows the three values", () => {
  expect(derive("x-in-6", { inSix })).toEqual({ listenInSix: 2, doorsInSix: 3, trapsInSix: 4, problems: [] });
});

describe("a chance on another die", () => {
  const onDie = { listen: { faces: 20, chance: 3 }, traps: { faces: 12, chance: 5 } };
  const search = checker("x-in-6", "search");

  test("keeps its die, replaces the chance in 6, and a step is a pip", () => {
    expect(dice(listen({ inSix, onDie }))).toEqual([20]);
    expect(winningFaces(listen({ inSix, onDie }, { modifier: 1 }))).toEqual(range(1, 4));
    expect(dice(search({ onDie }, { target: "secretDoor" }))).toEqual([6]);
  });

  test("yields to a thief's percentage, except against a major trap", () => {
    const thief = { onDie, hearNoise: 35, findTraps: 20 };
    expect(percent(listen(thief))).toBe(35);
    expect(dice(search(thief, { target: "minorTrap" }))).toEqual([100]);
    expect(dice(search(thief, { target: "majorTrap" }))).toEqual([12]);
  });

  test("on a d100 a step is 5 points", () => {
    expect(percent(search({ onDie: { doors: { faces: 100, chance: 30 } } }, { modifier: 1 }))).toBe(35);
  });

  test("is shown as the same odds in 6", () => {
    expect(derive("x-in-6", { onDie })).toEqual({
      listenInSix: 0.9,
      doorsInSix: 1,
      trapsInSix: 2.5,
      problems: [],
    });
  });

  test.each([
    [7, "character.onDie must"],
    [{ listen: 3 }, "character.onDie.listen must"],
    [{ listen: { faces: 1, chance: 1 } }, "character.onDie.listen.faces"],
    [{ listen: { chance: 3 } }, "character.onDie.listen.faces"],
    [{ doors: { faces: 20 } }, "character.onDie.doors.chance"],
    [
      { traps: { faces: 12, chance: 13 } },
      "character.onDie.traps.chance must be a whole number from 0 to 12",
    ],
  ])("%j is refused", (onDie, message) => {
    expect(() => dice(listen({ onDie }))).toThrow(message);
    expect(() => derive("x-in-6", { onDie })).toThrow(message);
  });

  test("that is half typed is a problem on the sheet, and is not used", () => {
    const derived = ruleSets["x-in-6"].derive({ inSix, onDie: { listen: { chance: 3 } } });
    expect(derived).toMatchObject({ listenInSix: 2, problems: ["KEENEARS.Problem.onDie"] });
  });
});

describe("a later layer", () => {
  const die = { "onDie.listen.faces": 20, "onDie.listen.chance": 3 };
  const merge = (rules, ...layers) =>
    Object.fromEntries(
      layered(
        layers.map((layer) => new Map(Object.entries(layer))),
        fieldsInForce(rules),
      ),
    );

  test("clears the same chance in another form", () => {
    expect(merge("x-in-6", die, { "inSix.listen": 2 })).toEqual({ "inSix.listen": 2 });
    expect(merge("x-in-6", { hearNoise: 35 }, die)).toEqual(die);
  });

  test("may change the chance and keep the die", () => {
    expect(merge("x-in-6", die, { "onDie.listen.chance": 5 })).toEqual({ ...die, "onDie.listen.chance": 5 });
  });

  test("clears nothing under rules that do not use it", () => {
    expect(merge("adnd1e", { hearNoise: 35 }, die).hearNoise).toBe(35);
  });
});

import { describe, expect, test } from "vitest";
import { rulesFor } from "../../src/rules/catalogue.js";
import { derive, dice } from "../../src/rules/index.js";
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

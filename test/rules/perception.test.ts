import { describe, expect, test } from "vitest";
import { rulesFor } from "../../src/rules/catalogue.js";
import { derive, dice, judge } from "../../src/rules/index.js";
import { checker, percent, range, termsByName, winningFaces } from "./support.js";

const search = checker("perception", "search");
const scoreOf = (character) => derive("perception", character).score;
const average = { perceptionBase: 7, int: 10, wis: 10, race: "human" };

describe("the score", () => {
  test.each([
    ["int", 1, 6, -1],
    ["int", 7, 14, 0],
    ["int", 15, 17, 1],
    ["int", 18, 25, 2],
    ["wis", 1, 1, -4],
    ["wis", 2, 2, -3],
    ["wis", 3, 4, -2],
    ["wis", 5, 7, -1],
    ["wis", 8, 13, 0],
    ["wis", 14, 15, 1],
    ["wis", 16, 17, 2],
    ["wis", 18, 18, 3],
    ["wis", 19, 25, 4],
  ])("%s from %i to %i adds %i", (ability, lowest, highest, modifier) => {
    for (const value of range(lowest, highest))
      expect(scoreOf({ ...average, [ability]: value })).toBe(7 + modifier);
  });

  test.each([
    ["Human", 0],
    ["Elf", 2],
    ["Half Elf", 1],
    ["Dwarf", 1],
    ["Hobbit", 3],
    ["Gnome", 1],
    ["Half-Orc", 0],
    ["Centaur", 0],
  ])("%s adds %i", (race, modifier) => {
    expect(scoreOf({ ...average, race })).toBe(7 + modifier);
  });

  test.each([
    ["an ordinary person", average, 7],
    ["a blank sheet", {}, 7],
    ["the sharpest halfling", { perceptionBase: 12, int: 18, wis: 19, race: "halfling" }, 21],
    ["a total of -3", { perceptionBase: 2, int: 3, wis: 1, race: "human" }, 0],
    ["a halfling floored only after the sum", { perceptionBase: 2, int: 3, wis: 2, race: "halfling" }, 1],
    ["a final score, whatever else is given", { ...average, wis: 19, race: "elf", perception: 3 }, 3],
    ["a final score of zero", { ...average, perception: 0 }, 0],
  ])("%s", (_, character, score) => {
    expect(derive("perception", character)).toEqual(derive("perception", { perception: score }));
    expect(scoreOf(character)).toBe(score);
  });
});

describe.each(["listen", "notice"])("the d20 check to %s", (task) => {
  const check = checker("perception", task);

  test("needs less than the score, so 12 makes 55 percent", () => {
    expect(dice(check({ perception: 12 }))).toEqual([20]);
    expect(winningFaces(check({ perception: 12 }))).toEqual(range(1, 11));
    expect(percent(check({ perception: 12 }))).toBe(55);
  });

  test("adds the modifier to the score", () => {
    expect(winningFaces(check({ perception: 12 }, { modifier: -4 }))).toEqual(range(1, 7));
  });

  test("never fails on 1", () => {
    expect(percent(check({ perception: 0 }))).toBe(5);
    expect(winningFaces(check({ perception: 0 }, { modifier: -50 }))).toEqual([1]);
  });

  test("never succeeds on 20", () => {
    expect(percent(check({ perception: 21 }, { modifier: 3 }))).toBe(95);
    expect(winningFaces(check({ perception: 21 }, { modifier: 3 }))).toEqual(range(1, 19));
  });

  test("applies a bonus to the floored score", () => {
    expect(winningFaces(check({ perceptionBase: 2, int: 3, wis: 1 }, { modifier: 5 }))).toEqual(range(1, 4));
  });

  test("labels each part of the score", () => {
    const result = judge(check({ perceptionBase: 8, int: 16, wis: 6, race: "elf" }, { modifier: 1 }), [5]);
    expect(termsByName(result)).toEqual({ perceptionBase: 8, int: 1, wis: -1, elf: 2, modifier: 1 });
  });
});

describe("searching", () => {
  // Table 4, a column to a line, for scores 0 to 21.
  const columns = {
    hiddenDoor: "0 0 1 3 5 8 11 15 20 25 31 37 44 52 60 69 79 89 100 111 123 136",
    secretDoor: "-20 -17 -14 -11 -7 -4 0 4 8 13 17 22 27 33 38 44 50 56 63 70 77 84",
    minorTrap: "0 0 0 0 5 10 16 22 29 36 43 50 57 65 72 80 87 93 100 106 112 117",
    thiefModifier: "-10 -7 -4 0 0 0 0 0 0 0 0 0 0 0 0 0 7 13 20 26 28 30",
  };

  test.each([...range(0, 22), 100])("Table 4 at score %i", (perception) => {
    const row = Object.fromEntries(
      Object.entries(columns).map(([key, cells]) => [
        key,
        Number(cells.split(" ")[Math.min(perception, 21)]),
      ]),
    );
    expect(derive("perception", { perception })).toEqual({ score: perception, ...row, problems: [] });
    for (const target of ["hiddenDoor", "secretDoor", "minorTrap"]) {
      expect(dice(search({ perception }, { target }))).toEqual([100]);
      expect(percent(search({ perception }, { target }))).toBe(Math.min(Math.max(row[target], 0), 99));
    }
    expect(percent(search({ perception, findTraps: 50 }, { target: "majorTrap" }))).toBe(
      50 + row.thiefModifier,
    );
  });

  test("only 00 fails a chance of 111", () => {
    expect(winningFaces(search({ perception: 19 }, { target: "hiddenDoor" }))).toEqual(range(1, 99));
  });

  test("ten points of help lift -7 to 3, not to 10", () => {
    expect(percent(search({ perception: 4 }, { target: "secretDoor", modifier: 2 }))).toBe(3);
  });

  test("a penalty comes off the whole 136", () => {
    expect(percent(search({ perception: 21 }, { target: "hiddenDoor", modifier: -10 }))).toBe(86);
  });

  test("the target is a secret door unless named", () => {
    expect(percent(search({ perception: 10 }))).toBe(17);
  });

  test.each([0, 50])("without Find Traps a major trap is never found, at modifier %i", (modifier) => {
    const check = search({ perception: 20 }, { target: "majorTrap", modifier });
    expect(dice(check)).toEqual([100]);
    expect(percent(check)).toBe(0);
  });

  test.each([
    ["majorTrap", 17, 40, 53],
    ["majorTrap", 10, 20, 20],
    ["majorTrap", 0, 5, 0],
    ["minorTrap", 10, 20, 43],
    ["minorTrap", 10, 60, 60],
    ["minorTrap", 16, 85, 92],
    ["hiddenDoor", 10, 90, 31],
    ["secretDoor", 10, 90, 17],
  ])("%s, score %i, Find Traps %i: %i percent", (target, perception, findTraps, expected) => {
    expect(percent(search({ perception, findTraps }, { target }))).toBe(expected);
  });

  test("only searching is limited to one try", () => {
    expect(rulesFor("perception", "search").oneTry).toBe(true);
    expect(rulesFor("perception", "listen").oneTry).toBeFalsy();
    expect(rulesFor("perception", "notice").oneTry).toBeFalsy();
  });
});

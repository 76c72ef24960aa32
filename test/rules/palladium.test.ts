import { describe, expect, test } from "vitest";
import { rulesFor } from "../../src/rules/catalogue.js";
import { derive, dice, judge } from "../../src/rules/index.js";
import { checker, percent, range, termsByName, winningFaces } from "./support.js";

const search = checker("palladium", "search");
const notice = checker("palladium", "notice");
const bonusOf = (character) => derive("palladium", character).bonus;

describe("the bonus", () => {
  test.each([
    [0, 16, 0],
    [17, 17, 1],
    [18, 19, 2],
    [20, 21, 3],
    [22, 23, 4],
    [24, 25, 5],
    [26, 27, 6],
    [28, 29, 7],
    [30, 40, 8],
  ])("I.Q. %i to %i gives +%i", (lowest, highest, bonus) => {
    for (const iq of range(lowest, highest)) expect(bonusOf({ iq, level: 1 })).toBe(bonus);
  });

  test.each([
    [0, 2, 0],
    [3, 5, 1],
    [6, 8, 2],
    [9, 15, 3],
  ])("levels %i to %i give +%i", (lowest, highest, bonus) => {
    for (const level of range(lowest, highest)) expect(bonusOf({ iq: 10, level })).toBe(bonus);
  });

  test("I.Q., level and class add up", () => {
    expect(derive("palladium", { iq: 12, level: 6, classBonus: 1 })).toEqual({ bonus: 3, problems: [] });
    expect(bonusOf({ iq: 19, level: 9, classBonus: -1 })).toBe(4);
    expect(bonusOf({})).toBe(0);
  });
});

describe.each(["listen", "search", "notice"])("a roll to %s", (task) => {
  const check = checker("palladium", task);

  test.each([
    ["easy", 4, 85],
    ["moderate", 8, 65],
    ["challenging", 14, 35],
    ["difficult", 17, 20],
    [undefined, 8, 65],
  ])("%s needs %i or more", (difficulty, needed, expected) => {
    expect(winningFaces(check({ iq: 10, level: 1 }, { difficulty }))).toEqual(range(needed, 20));
    expect(percent(check({ iq: 10, level: 1 }, { difficulty }))).toBe(expected);
  });

  test("has no automatic 1 or 20", () => {
    expect(percent(check({ level: 9 }, { difficulty: "easy" }))).toBe(100);
    expect(percent(check({}, { difficulty: "difficult", modifier: -4 }))).toBe(0);
  });

  test("may be repeated without limit or penalty", () => {
    const { oneTry, strain, lockout } = rulesFor("palladium", task);
    expect(oneTry ?? strain ?? lockout).toBeFalsy();
    expect(percent(check({}, { retries: 5 }))).toBe(65);
  });
});

describe("skills", () => {
  test.each([
    [0, 0, 0],
    [1, 29, 1],
    [30, 44, 2],
    [45, 59, 3],
    [60, 74, 4],
    [75, 89, 5],
    [90, 200, 6],
  ])("%i to %i percent is +%i for either side", (lowest, highest, bonus) => {
    for (const skill of [lowest, highest]) {
      expect(winningFaces(search({}, { skill }))).toEqual(range(8 - bonus, 20));
      expect(judge(notice({}, { opposingSkill: skill }), [1, 10]).target).toBe(10 + bonus);
    }
  });

  test("a mechanic hunting a bomb uses +5 for skill in place of +2 for I.Q.", () => {
    const check = search({ iq: 19, level: 1 }, { difficulty: "difficult", skill: 75 });
    expect(percent(check)).toBe(45);
    expect(termsByName(judge(check, [12]))).toEqual({ skill: 5 });
  });

  test("a clever novice hacker keeps the perception bonus", () => {
    expect(termsByName(judge(notice({ iq: 22 }, { skill: 30 }), [1]))).toEqual({ iq: 4 });
  });

  test("the modifier adds to whichever bonus is used", () => {
    expect(termsByName(judge(search({}, { skill: 60, modifier: -2 }), [1]))).toEqual({
      skill: 4,
      modifier: -2,
    });
  });
});

describe("a third-level guard and a prowler at 45 percent", () => {
  const guard = { iq: 10, level: 3 };
  const contest = notice(guard, { opposingSkill: 45 });

  test("each roll a d20, and the guard wins 171 times in 400", () => {
    expect(dice(contest)).toEqual([20, 20]);
    expect(percent(contest)).toBe(42.75);
  });

  test.each([
    [13, 10, true],
    [12, 10, true],
    [11, 10, false],
    [20, 19, false],
  ])("guard %i, prowler %i: noticed is %s", (roll, opposing, success) => {
    expect(judge(contest, [roll, opposing])).toMatchObject({
      success,
      roll,
      opponent: { roll: opposing, skill: 45 },
    });
  });

  test("difficulty plays no part", () => {
    expect(percent(notice(guard, { opposingSkill: 45, difficulty: "difficult" }))).toBe(42.75);
  });
});

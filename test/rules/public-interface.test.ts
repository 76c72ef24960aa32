import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules/index.js";
import { checker, percent, range, winningFaces } from "./support.js";

const { chance, derive, dice, judge } = rules;
const listen = checker("adnd2e", "listen");

test("an opposing skill is a percentage in Palladium, and a level in GURPS", () => {
  const against = (rules) => dice({ rules, task: "notice", situation: { opposingSkill: 150 } });
  expect(against("palladium")).toEqual([20, 20]);
  expect(() => against("gurps")).toThrow("situation.opposingSkill must be a whole number from 0 to 100");
});

test("four functions are exported, and nothing else", () => {
  expect(Object.keys(rules).sort()).toEqual(["chance", "derive", "dice", "judge"]);
});

test("a character may be missing, blank, or carry properties of its own", () => {
  for (const character of [undefined, null, {}, { name: "Ada" }, { race: "", hearNoise: null, traits: null }])
    expect(percent({ rules: "adnd2e", task: "listen", character })).toBe(15);
});

describe.each(["adnd1e", "adnd2e"])("the die under %s", (id) => {
  test.each([
    [5, 0, 20, 1],
    [95, 0, 20, 19],
    [30, 1, 20, 7],
    [0, 0, 20, 0],
    [10, -4, 20, 0],
    [42, 0, 100, 42],
    [2, -1, 100, 0],
    [99, 0, 100, 99],
    [100, 0, 100, 99],
    [95, 1, 100, 99],
    [105, -2, 20, 19],
    [200, 0, 100, 99],
  ])("%i percent and %i steps: a d%i, up to %i", (hearNoise, modifier, faces, highest) => {
    const check = checker(id, "listen")({ hearNoise }, { modifier });
    expect(dice(check)).toEqual([faces]);
    expect(winningFaces(check)).toEqual(range(1, highest));
    expect(judge(check, [1]).percent).toBe(hearNoise + 5 * modifier);
  });
});

describe.each(["perception", "palladium", "gurps", "gurps4e", "x-in-6"])("a lost sense under %s", (id) => {
  const losses = { vision: "blind", hearing: "deaf", tasteSmell: "noTasteSmell" };

  test.each([
    ["listen", undefined, "hearing"],
    ["listen", "vision", "hearing"],
    ["search", undefined, "vision"],
    ["search", "tasteSmell", "tasteSmell"],
    ["notice", undefined, "vision"],
    ["notice", "hearing", "hearing"],
  ])("%s, sense %s, needs %s alone and is rolled regardless", (task, sense, needed) => {
    const check = (character) => checker(id, task)(character, { sense });
    expect(chance(check({}))).toBeGreaterThan(0);
    for (const loss of Object.values(losses)) {
      expect(chance(check({ [loss]: true }))).toBe(loss === losses[needed] ? 0 : chance(check({})));
      expect(dice(check({ [loss]: true }))).toEqual(dice(check({})));
    }
  });
});

describe("values as people type them", () => {
  test.each([35, "35", " 35% ", "35 %", "+35", "035", "35.0", "３５％"])("%j is 35", (hearNoise) => {
    expect(derive("adnd2e", { hearNoise }).hearing).toBe(35);
  });

  test.each(["-1", "−1", "- 1"])("%j is a penalty", (modifier) => {
    expect(percent(listen({}, { modifier }))).toBe(10);
  });

  test("blank is missing, not 0", () => {
    expect(derive("adnd2e", { hearNoise: "  " }).hearing).toBe(15);
  });

  test("choices and switches are read from text", () => {
    expect(percent(checker("perception", "search")({ blind: "false" }, { target: "Hidden Door" }))).toBe(15);
    expect(percent(listen({ deaf: "true" }))).toBe(0);
  });

  test.each(["abc", "35abc", "3 5", "%", "0x10", "1e2", "1,000", "3.5", 3.5, NaN, Infinity, true, [35], {}])(
    "%j is refused",
    (hearNoise) => {
      expect(() => derive("adnd2e", { hearNoise })).toThrow("character.hearNoise");
    },
  );
});

describe("errors name the field", () => {
  test.each([
    ["check", "listen"],
    ["rules", undefined],
    ["rules", { ...listen(), rules: "dnd5e" }],
    ["rules", { ...listen(), rules: "constructor" }],
    ["task", { ...listen(), task: "sniff" }],
    ["task", { ...listen(), task: "notice" }],
    ["task", { rules: "adnd1e", task: "notice" }],
    ["character", listen("elf")],
    ["character", listen([])],
    ["character.race", listen({ race: 7 })],
    ["character.deaf", listen({ deaf: "perhaps" })],
    ["character.int", listen({ int: "12%" })],
    ["character.traits", listen({ traits: 2 })],
    ["character.traits.alertness", listen({ traits: { alertness: "abc" } })],
    ["situation", listen({}, 3)],
    ["situation.sense", listen({}, { sense: "touch" })],
    ["situation.target", listen({}, { target: "gold" })],
    ["situation.difficulty", listen({}, { difficulty: "hard" })],
    ["situation.close", listen({}, { close: 2 })],
  ])("%s in %j", (field, check) => {
    for (const call of [dice, chance, judge]) expect(() => call(check, [1])).toThrow(`${field} must`);
  });

  const scores = ["level", "int", "wis", "iq", "ht", "techLevel", "perceptionBase", "perception"];

  test.each([
    ...scores.map((name) => ["character", name, 0, 100]),
    ["character", "hearNoise", 0, 200],
    ["character", "findTraps", 0, 200],
    ["character", "keenEars", 0, 2],
    ["character", "classBonus", -50, 50],
    ["situation", "modifier", -50, 50],
    ["situation", "skill", 0, 200],
    ["situation", "opposingSkill", 0, 200],
    ["situation", "retries", 0, 100],
    ["situation", "darkness", 0, 9],
  ])("%s.%s runs from %i to %i", (part, name, lowest, highest) => {
    const using = (value) => () => chance({ rules: "palladium", task: "notice", [part]: { [name]: value } });
    for (const value of [lowest, highest]) expect(using(value)).not.toThrow();
    for (const value of [lowest - 1, highest + 1]) expect(using(value)).toThrow(`${part}.${name} must`);
  });

  test.each([
    ["rolls", 7],
    ["rolls.length", []],
    ["rolls.length", [1, 1]],
    ["rolls[0]", [0]],
    ["rolls[0]", [21]],
    ["rolls[0]", [1.5]],
    ["rolls[0]", [null]],
  ])("%s in %j", (field, rolls) => {
    expect(() => judge(listen(), rolls)).toThrow(`${field} must`);
  });

  test("derive checks both arguments", () => {
    expect(() => derive("rolemaster", {})).toThrow("rules must");
    expect(() => derive("gurps", 12)).toThrow("character must");
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ruleSetIds } from "../../src/rules/catalogue.js";
import { canDisarm, disarmRules, springsIt } from "../../src/rules/disarm.js";
import { chance, dice, judge } from "../../src/rules/index.js";
import { range } from "./support.js";

const check = (rules, character, modifier) => ({ rules, task: "disarm", character, situation: { modifier } });
const onDie = (faces, chance) => ({ onDie: { disarm: { faces, chance } } });

describe.each(ruleSetIds.filter((id) => !id.startsWith("gurps")))("under %s", (id) => {
  test.each([
    [{ findTraps: 20 }, 0, [100], 0.2, "findTraps"],
    [{ findTraps: 20, removeTraps: 15 }, 0, [100], 0.15, "removeTraps"],
    [{ findTraps: 20, perception: 21 }, 2, [100], 0.3, "findTraps"],
    [{ removeTraps: 0 }, 1, [100], 0.05, "removeTraps"],
    [{ removeTraps: 150 }, 0, [100], 0.99, "removeTraps"],
    [{ findTraps: 20, ...onDie(12, 5) }, 1, [12], 0.5, "onDie"],
    [onDie(6, 3), 0, [6], 0.5, "inSix"],
  ])("%j with a modifier of %i rolls %j", (character, modifier, faces, odds, label) => {
    const attempt = check(id, character, modifier);
    expect([dice(attempt), chance(attempt), canDisarm(id, character)]).toEqual([faces, odds, true]);
    expect(judge(attempt, [1]).terms[0].label).toBe(`KEENEARS.Term.${label}`);
  });

  test.each([
    {},
    { race: "dwarf", inSix: { traps: 2 } },
    { onDie: { traps: { faces: 20, chance: 3 } } },
    { trapsSkill: 14 },
  ])("%j makes no attempt, whatever the modifier", (character) => {
    const attempt = check(id, character, 10);
    expect([dice(attempt), chance(attempt), canDisarm(id, character)]).toEqual([[], 0, false]);
    expect(judge(attempt, [])).toMatchObject({ success: false, hopeless: "KEENEARS.Hopeless.cannotDisarm" });
    expect(springsIt(judge(attempt, []))).toBe(false);
  });
});

test.each(ruleSetIds)("under %s each character has one try", (id) => {
  expect(disarmRules(id).oneTry).toBe(true);
});

test.each([
  [{ findTraps: 30 }, 100, [96, 97, 98, 99, 100]],
  [{ findTraps: 97 }, 100, [98, 99, 100]],
  [onDie(20, 3), 20, []],
])("%j on a d%i springs the trap on %j", (character, faces, rolls) => {
  expect(range(1, faces).filter((roll) => springsIt(judge(check("adnd1e", character), [roll])))).toEqual(
    rolls,
  );
});

test("half of a chance on a die is refused by name, and is no skill", () => {
  const character = { onDie: { disarm: { chance: 3 } } };
  expect(() => chance(check("x-in-6", character))).toThrow("character.onDie.disarm.faces");
  expect(canDisarm("x-in-6", character)).toBe(false);
});

describe.each(["gurps", "gurps4e"])("under %s", (id) => {
  test("it is 3d6 against Traps, and the senses add nothing", () => {
    const attempt = check(id, { trapsSkill: 12, iq: 16, per: 18, traits: { alertness: 3 } }, -2);
    expect([dice(attempt), chance(attempt)]).toEqual([[6, 6, 6], 0.5]);
  });

  test("a thief's percentage is no skill", () => {
    expect(canDisarm(id, { findTraps: 50, removeTraps: 50 })).toBe(false);
  });

  test("a skill too low for a roll is still a skill", () => {
    expect([canDisarm(id, { trapsSkill: 3 }), dice(check(id, { trapsSkill: 3 }))]).toEqual([true, []]);
  });

  test.each([
    [12, [1, 1, 1], false],
    [12, [6, 6, 4], false],
    [12, [6, 6, 5], true],
    [16, [6, 6, 5], false],
    [5, [5, 5, 5], true],
  ])("Traps %i and a roll of %j springs it: %j", (trapsSkill, rolls, springs) => {
    expect(springsIt(judge(check(id, { trapsSkill }), rolls))).toBe(springs);
  });
});

test("only the unskilled are refused, and no success springs a trap", () => {
  const skill = fc.integer({ min: 0, max: 100 });
  const characters = fc.record(
    { findTraps: skill, removeTraps: skill, trapsSkill: skill },
    { requiredKeys: [] },
  );
  const modifiers = fc.integer({ min: -10, max: 10 });
  fc.assert(
    fc.property(
      fc.constantFrom(...ruleSetIds),
      characters,
      modifiers,
      fc.nat(),
      (id, character, modifier, n) => {
        const attempt = check(id, character, modifier);
        const result = judge(
          attempt,
          dice(attempt).map((faces) => 1 + (n % faces)),
        );
        expect(result.hopeless === "KEENEARS.Hopeless.cannotDisarm").toBe(!canDisarm(id, character));
        expect(result.success && springsIt(result)).toBe(false);
      },
    ),
    { seed: 1 },
  );
});

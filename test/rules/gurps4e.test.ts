import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fieldsInForce, ruleSets } from "../../src/rules/catalogue.js";
import { chance, derive, dice, judge } from "../../src/rules/index.js";
import { checker, termsByName } from "./support.js";

const [listen, search, notice] = ["listen", "search", "notice"].map((task) => checker("gurps4e", task));
const resultOf = (check) =>
  judge(
    check,
    dice(check).map(() => 3),
  );
const termsOf = (check) => termsByName(resultOf(check));

const scout = { iq: 11, per: 13, senses: { hearing: 15, vision: 12 } };

describe("a sense roll", () => {
  test.each([
    [scout, { hearing: 15 }],
    [{ iq: 11, per: 13, senses: { vision: 12 } }, { per: 13 }],
    [{ iq: 11, ht: 16 }, { iq: 11 }],
    [{}, { iq: 10 }],
  ])("%j listens with %j", (character, terms) => {
    expect(termsOf(listen(character))).toEqual(terms);
  });

  test("uses the sense that is asked for, and darkness hinders only vision", () => {
    expect(termsOf(notice(scout, { darkness: 3 }))).toEqual({ vision: 12, darkness: -3 });
    expect(termsOf(notice(scout, { darkness: 3, sense: "hearing" }))).toEqual({ hearing: 15 });
    expect(termsOf(search(scout, { sense: "tasteSmell", retries: 2 }))).toEqual({ per: 13, retries: -2 });
  });

  test("has the odds of 3d6, and of a Quick Contest", () => {
    expect(chance(listen(scout))).toBeCloseTo(206 / 216, 12);
    expect(chance(notice(scout, { opposingSkill: 12 }))).toBeCloseTo(0.4286694102, 9);
    expect(dice(search(scout, { darkness: 9 }))).toEqual([]);
  });

  test("fails for a lost sense, though the sheet still has a figure for it", () => {
    expect(chance(listen({ ...scout, deaf: true }))).toBe(0);
    expect(chance(search({ ...scout, blind: true, trapsSkill: 16 }, { target: "minorTrap" }))).toBe(0);
  });

  test.each([
    [{ per: 101 }, "character.per must"],
    [{ senses: 12 }, "character.senses must be an object"],
    [{ senses: { hearing: "keen" } }, "character.senses.hearing must"],
  ])("refuses %j", (character, message) => {
    expect(() => chance(listen(character))).toThrow(message);
  });
});

describe.each(["minorTrap", "majorTrap"])("a search for a %s", (target) => {
  test.each([
    [
      { ...scout, trapsSkill: 12 },
      { trapsSkill: 12, basedOnPer: 2 },
    ],
    [{ ...scout, trapsSkill: 10 }, { vision: 12 }],
    [scout, { vision: 12 }],
    [
      { iq: 14, per: 10, trapsSkill: 15 },
      { trapsSkill: 15, basedOnPer: -4 },
    ],
    [{ iq: 14, per: 10, trapsSkill: 13 }, { per: 10 }],
    [{ iq: 12, trapsSkill: 14 }, { trapsSkill: 14 }],
    [
      { per: 12, trapsSkill: 14 },
      { trapsSkill: 14, basedOnPer: 2 },
    ],
  ])("by %j uses %j", (character, terms) => {
    expect(termsOf(search(character, { target }))).toEqual(terms);
  });

  test("suffers darkness and retries with the skill as without", () => {
    expect(resultOf(search({ ...scout, trapsSkill: 12 }, { target, darkness: 3, retries: 1 })).target).toBe(
      10,
    );
  });
});

test("the sheet shows Per, each sense that is not lost, and Traps for those who have it", () => {
  expect(derive("gurps4e", scout)).toEqual({
    per: 13,
    vision: 12,
    hearing: 15,
    tasteSmell: 13,
    problems: [],
  });
  const lost = { ...scout, blind: true, deaf: true, noTasteSmell: true };
  expect(derive("gurps4e", lost)).toEqual({
    per: 13,
    vision: null,
    hearing: null,
    tasteSmell: null,
    problems: [],
  });
  expect(ruleSets.gurps4e.extraFigures(scout)).toEqual([]);
  expect(ruleSets.gurps4e.extraFigures({ ...scout, trapsSkill: 12 })).toEqual([
    { key: "trapsOnPer", value: 14 },
  ]);
});

test("the editor offers what these rules use, and Traps only while they search", () => {
  const offered = (...ids) => fieldsInForce(...ids).map(({ path }) => path);
  expect(offered("gurps4e")).toEqual([
    ...["iq", "per", "senses.vision", "senses.hearing", "senses.tasteSmell", "trapsSkill"],
    ...["passing", "deaf", "blind", "noTasteSmell"],
  ]);
  expect(offered("gurps4e", "adnd1e")).not.toContain("trapsSkill");
  expect(offered("gurps").filter((path) => /^(per|senses)/.test(path))).toEqual([]);
});

describe("for any character", () => {
  const between = (min, max) => fc.integer({ min, max });
  const some = (model) => fc.record(model, { requiredKeys: [] });
  const score = between(1, 20);
  const fourthEdition = some({
    per: score,
    senses: some({ vision: score, hearing: score, tasteSmell: score }),
  });
  const thirdEdition = some({
    ht: score,
    traits: some({
      alertness: score,
      acuteHearing: score,
      acuteVision: score,
      hardOfHearing: score,
      nearsighted: score,
    }),
    observation: some({ vision: score, hearing: score }),
  });
  const tasks = fc.constantFrom("listen", "search", "notice");
  const situations = some({
    sense: fc.constantFrom("vision", "hearing", "tasteSmell"),
    target: fc.constantFrom("hiddenDoor", "secretDoor", "minorTrap", "majorTrap"),
    modifier: between(-6, 6),
    retries: between(0, 3),
    darkness: between(0, 9),
    opposingSkill: score,
  });

  test("a roll is judged as GURPS Senses judges the same score", () => {
    const rolls = fc.array(between(1, 6), { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(score, tasks, situations, rolls, (per, task, situation, rolled) => {
        const [third, fourth] = [
          { rules: "gurps", task, situation, character: { iq: per, ht: per } },
          { rules: "gurps4e", task, situation, character: { per } },
        ].map((check) => ({ ...judge(check, rolled.slice(0, dice(check).length)), terms: [] }));
        expect(fourth).toEqual(third);
      }),
    );
  });

  test("neither rule set reads what belongs to the other", () => {
    fc.assert(
      fc.property(
        score,
        thirdEdition,
        fourthEdition,
        tasks,
        situations,
        (iq, third, fourth, task, situation) => {
          const under = (rules, values) => resultOf({ rules, task, situation, character: { iq, ...values } });
          expect(under("gurps4e", { ...third, ...fourth })).toEqual(under("gurps4e", fourth));
          expect(under("gurps", { ...third, ...fourth })).toEqual(under("gurps", third));
        },
      ),
    );
  });

  test("Traps helps only a search for traps, and never hinders", () => {
    fc.assert(
      fc.property(
        score,
        score,
        fourthEdition,
        tasks,
        situations,
        (iq, trapsSkill, values, task, situation) => {
          const targetOf = (character) => resultOf({ rules: "gurps4e", task, situation, character }).target;
          const unskilled = targetOf({ iq, ...values });
          const bySkill = targetOf({ per: 50 }) - 50 + trapsSkill - iq + (values.per ?? iq);
          const applies = task === "search" && situation.target?.endsWith("Trap");
          expect(targetOf({ iq, trapsSkill, ...values })).toBe(
            applies ? Math.max(unskilled, bySkill) : unskilled,
          );
        },
      ),
    );
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ruleSets } from "../../src/rules/catalogue.js";
import { chance, dice, judge } from "../../src/rules/index.js";
import { timesUsualRuns } from "../runs.js";
import { range } from "./support.js";

const between = (min, max) => fc.integer({ min, max });
const some = (model) => fc.record(model, { requiredKeys: [] });
const each = (names, value) => Object.fromEntries(names.map((name) => [name, value]));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const seldom = between(1, 8).map((die) => die === 4);
const impairments = ["nearsighted", "farsighted", "hardOfHearing"];
const senses = ["vision", "hearing", "tasteSmell"];

const characters = some({
  race: fc.constantFrom("human", "dwarf", "elf", "gnome", "half-elf", "halfling", "half-orc", "ogre"),
  ...each(["int", "wis", "iq", "ht", "per", "trapsSkill", "level", "perception"], between(0, 25)),
  ...each(
    ["hearNoise", "findTraps"],
    fc.oneof(
      between(0, 130),
      between(0, 22).map((pips) => pips * 5),
    ),
  ),
  ...each(["deaf", "blind", "noTasteSmell", "hearingLoss", "withoutAids"], seldom),
  passing: between(0, 6),
  keenEars: between(0, 2),
  perceptionBase: between(2, 12),
  classBonus: between(-2, 5),
  traits: some(
    each(["alertness", "acuteHearing", "acuteVision", "oblivious", ...impairments], between(0, 3)),
  ),
  corrected: some(each(impairments, between(0, 2))),
  senses: some(each(senses, between(0, 20))),
  observation: some(each(senses, between(0, 20))),
  inSix: some(each(["listen", "doors", "traps"], between(0, 6))),
  onDie: some(
    each(
      ["listen", "doors", "traps"],
      fc
        .constantFrom(8, 12, 20, 100)
        .chain((faces) => fc.record({ faces: fc.constant(faces), chance: between(0, faces) })),
    ),
  ),
});

const situations = some({
  modifier: fc.oneof(between(-4, 4), between(-50, 50)),
  sense: fc.constantFrom(...senses),
  target: fc.constantFrom("hiddenDoor", "secretDoor", "minorTrap", "majorTrap"),
  difficulty: fc.constantFrom("easy", "moderate", "challenging", "difficult"),
  skill: between(0, 100),
  opposingSkill: fc.option(fc.oneof(between(0, 20), between(0, 100)), { nil: undefined, freq: 2 }),
  ...each(["retries", "darkness"], between(0, 3)),
  ...each(["close", "inTheOpen"], fc.boolean()),
});

const allRolls = (faces) =>
  faces.reduce(
    (rolls, highest) => rolls.flatMap((roll) => range(1, highest).map((die) => [...roll, die])),
    [[]],
  );

/** One roll for each total, and how many make it. A GURPS contest has 46,656 rolls but only 256 pairs of totals. */
function byTotal(faces) {
  const totals = new Map();
  for (const roll of allRolls(faces))
    totals.set(sum(roll), { roll, ways: (totals.get(sum(roll))?.ways ?? 0) + 1 });
  return [...totals.values()];
}

function acceptedShare(check) {
  const faces = dice(check);
  const outcomes =
    faces.length <= 3
      ? allRolls(faces).map((roll) => ({ roll, ways: 1 }))
      : byTotal(faces.slice(0, 3)).flatMap((own) =>
          byTotal(faces.slice(3)).map(({ roll, ways }) => ({
            roll: [...own.roll, ...roll],
            ways: own.ways * ways,
          })),
        );
  const count = (list) => sum(list.map(({ ways }) => ways));
  return count(outcomes.filter(({ roll }) => judge(check, roll).success)) / count(outcomes);
}

describe.each(
  Object.entries(ruleSets).flatMap(([rules, { tasks }]) => Object.keys(tasks).map((task) => [rules, task])),
)("%s, %s", (rules, task) => {
  const checks = fc
    .record({ character: characters, situation: situations })
    .map((rest) => ({ rules, task, ...rest }));
  const rolled = checks.chain((check) =>
    fc.tuple(fc.constant(check), fc.tuple(...dice(check).map((faces) => between(1, faces)))),
  );

  test("chance is the share of all rolls that judge accepts", () => {
    fc.assert(
      fc.property(checks, (check) => {
        expect(chance(check)).toBeCloseTo(acceptedShare(check), 12);
      }),
      timesUsualRuns(0.25),
    );
  });

  test("the terms add up to what the result shows", () => {
    fc.assert(
      fc.property(rolled, ([check, rolls]) => {
        const { terms, comparison, roll, target, percent, success, hopeless } = judge(check, rolls);
        const total = sum(terms.map(({ value }) => value));
        // An "atLeast" result shows no total of its own, so there the terms must explain the verdict.
        const [shown, explained] =
          comparison === "atLeast"
            ? [success, !hopeless && roll + total >= target]
            : [percent ?? target, total];
        expect(shown).toBe(explained);
      }),
    );
  });

  test("a result is plain JSON that accounts for every die", () => {
    fc.assert(
      fc.property(rolled, ([check, rolls]) => {
        const result = judge(check, rolls);
        expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
        expect(result.roll).toBe(sum(rolls.slice(0, result.dice.length)));
        expect(result.opponent?.roll ?? 0).toBe(sum(rolls.slice(result.dice.length)));
      }),
    );
  });

  test("a higher modifier never lowers the chance", () => {
    fc.assert(
      fc.property(checks, between(-20, 20), between(1, 30), (check, modifier, more) => {
        const at = (modifier) => chance({ ...check, situation: { ...check.situation, modifier } });
        expect(at(modifier + 1)).toBeGreaterThanOrEqual(at(modifier));
        expect(at(modifier + more)).toBeGreaterThanOrEqual(at(modifier));
      }),
    );
  });
});

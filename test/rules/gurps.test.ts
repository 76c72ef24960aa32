import { describe, expect, test } from "vitest";
import { chance, derive, dice, judge } from "../../src/rules/index.js";
import { gurps } from "../../src/rules/sets/gurps/index.js";
import { checker, percent, range, threeDice } from "./support.js";

const [listen, search, notice] = ["listen", "search", "notice"].map((task) => checker("gurps", task));
const sheet = (character) => derive("gurps", character);
const targetOf = (check) => judge(check, [3, 3, 3]).target;
const withSenses = (score) => ({ iq: score, ht: score });

const warrior = { iq: 9, ht: 12, techLevel: 3 };
const wizard = { iq: 15, ht: 9, techLevel: 3 };
const lefty = {
  ...withSenses(10),
  techLevel: 5,
  traits: { nearsighted: 5 },
  corrected: { nearsighted: 1 },
  observation: { hearing: 17 },
};

/** The sheet of someone with no traits at all. */
const plain = (senses) => ({
  senses,
  vision: senses,
  hearing: senses,
  tasteSmell: senses,
  melee: 0,
  rangeFactor: 1,
  dexterity: 0,
  readingFactor: 1,
  points: 0,
  problems: [],
});

describe("the text's characters", () => {
  test.each([
    ["the warrior", warrior, plain(10)],
    ["the wizard", wizard, plain(12)],
    [
      "the warrior, Oblivious 4",
      { ...warrior, traits: { oblivious: 4 } },
      { ...plain(10), vision: 6, hearing: 6, tasteSmell: 6, points: -20 },
    ],
    [
      "the wizard, Nearsighted 3",
      { ...wizard, traits: { nearsighted: 3 } },
      { ...plain(12), vision: 9, melee: -2, rangeFactor: 1.6, points: -12 },
    ],
    [
      "the warrior, Farsighted 3",
      { ...warrior, traits: { farsighted: 3 } },
      { ...plain(10), dexterity: -3, readingFactor: 2, points: -30 },
    ],
    [
      "the wizard, Hard of Hearing 3",
      { ...wizard, traits: { hardOfHearing: 3 } },
      { ...plain(12), hearing: 9, points: -6 },
    ],
    [
      "the same, fully corrected at TL7",
      { ...wizard, techLevel: 7, traits: { hardOfHearing: 3 }, corrected: { hardOfHearing: 0 } },
      { ...plain(12), points: -3 },
    ],
    ["the wizard, deaf", { ...wizard, deaf: true }, { ...plain(12), hearing: null, points: -20 }],
    ["Lefty", lefty, { ...plain(10), vision: 9, melee: -1, rangeFactor: 1.2, points: -12 }],
    [
      "Lefty without his glasses",
      { ...lefty, withoutAids: true },
      { ...plain(10), vision: 5, melee: -3, rangeFactor: 2, points: -12 },
    ],
    ["a blank sheet", {}, plain(10)],
  ])("%s", (_, character, expected) => {
    expect(sheet(character)).toEqual(expected);
  });

  test("the nearsighted wizard treats 20 yards as 32", () => {
    expect(20 * sheet({ ...wizard, traits: { nearsighted: 3 } }).rangeFactor).toBeCloseTo(32);
  });

  test("Lefty gains 3 when he listens, and nothing when he is caught unawares", () => {
    expect(targetOf(listen(lefty))).toBe(13);
    expect(chance(listen(lefty))).toBeCloseTo(181 / 216, 12);
    expect(percent(notice(lefty, { sense: "hearing" }))).toBe(50);
  });

  test("Lefty's second close search without glasses suffers only for the retry", () => {
    expect(percent(search({ ...lefty, withoutAids: true }, { close: true, retries: 1 }))).toBe(37.5);
  });
});

describe("traits", () => {
  test.each([
    [{ traits: { alertness: 2 } }, { vision: 12, hearing: 12, tasteSmell: 12, points: 10 }],
    [{ traits: { acuteVision: 3 } }, { vision: 13, points: 6 }],
    [{ traits: { acuteHearing: 3 } }, { hearing: 13, points: 6 }],
    [{ traits: { acuteTasteSmell: 3 } }, { tasteSmell: 13, points: 6 }],
    [{ blind: true }, { vision: null, points: -50 }],
    [{ noTasteSmell: true }, { tasteSmell: null, points: -5 }],
  ])("%j", (character, changes) => {
    expect(sheet(character)).toEqual({ ...plain(10), ...changes });
  });

  test.each([
    [1, -1, 1.2],
    [2, -1, 1.4],
    [3, -2, 1.6],
    [4, -2, 1.8],
    [5, -3, 2],
  ])("Nearsighted %i: %i in melee, ranges times %d", (nearsighted, melee, rangeFactor) => {
    expect(sheet({ traits: { nearsighted } })).toMatchObject({
      vision: 10 - nearsighted,
      melee,
      rangeFactor,
    });
  });

  test.each([1, 2, 3])("Farsighted %i slows hands and reading, not eyes", (farsighted) => {
    const character = { traits: { farsighted } };
    expect(sheet(character).dexterity).toBe(-farsighted);
    expect(sheet(character).readingFactor).toBeCloseTo(1 + farsighted / 3);
    expect(targetOf(search(character, { close: true }))).toBe(10);
  });

  test.each([
    ["nearsighted", 5, -4, -2],
    ["farsighted", 5, -10, -5],
    ["hardOfHearing", 6, -2, -1],
  ])("%s is cheaper from TL%i, and only with aids", (trait, techLevel, fullRate, cheapRate) => {
    const points = (techLevel, corrected) =>
      sheet({ techLevel, traits: { [trait]: 3 }, corrected: { [trait]: corrected } }).points;
    expect(points(techLevel, 0)).toBe(3 * cheapRate);
    expect(points(techLevel, 1)).toBe(2 * fullRate);
    expect(points(techLevel, undefined)).toBe(3 * fullRate);
    expect(points(techLevel - 1, 0)).toBe(3 * fullRate);
    expect(points(undefined, 0)).toBe(3 * fullRate);
  });
});

describe("the score to roll against", () => {
  test.each([
    [4, 0],
    [5, 1],
    [14, 2],
    [15, 3],
  ])("Observation %i adds %i to its own sense in a search", (vision, bonus) => {
    const character = { observation: { vision } };
    expect(targetOf(search(character))).toBe(10 + bonus);
    expect(targetOf(search(character, { sense: "tasteSmell" }))).toBe(10);
    expect(targetOf(notice(character))).toBe(10);
  });

  test("darkness and short sight hinder vision alone", () => {
    const character = { traits: { nearsighted: 2 } };
    expect(targetOf(notice(character, { darkness: 3 }))).toBe(5);
    expect(targetOf(notice(character, { darkness: 3, close: true }))).toBe(7);
    expect(targetOf(listen(character, { darkness: 3 }))).toBe(10);
  });

  test("each retry costs 1, and a step is a pip", () => {
    expect(targetOf(listen({}, { retries: 3 }))).toBe(7);
    expect(targetOf(listen({}, { modifier: 2 }))).toBe(12);
  });

  test.each([3, 0, -5])("a score of %i allows no roll, even in a contest", (score) => {
    for (const opposingSkill of [undefined, 10]) {
      const check = listen({}, { modifier: score - 10, opposingSkill });
      expect(dice(check)).toEqual([]);
      expect(chance(check)).toBe(0);
      expect(judge(check, []).success).toBe(false);
    }
  });
});

describe("3d6", () => {
  test.each([
    // Score, then the highest success, the highest critical success and the lowest critical failure.
    [4, 4, 4, 14],
    [5, 5, 4, 15],
    [6, 6, 4, 16],
    [7, 7, 4, 17],
    [10, 10, 4, 17],
    [14, 14, 4, 17],
    [15, 15, 5, 17],
    [16, 16, 6, 18],
    [17, 16, 6, 18],
    [25, 16, 6, 18],
  ])("against %i", (score, highest, brilliant, dire) => {
    for (const roll of range(3, 18))
      expect(judge(listen(withSenses(score)), threeDice(roll))).toMatchObject({
        roll,
        success: roll <= highest,
        critical: roll <= brilliant || roll >= dire,
        margin: score - roll,
      });
  });
});

describe("a Quick Contest", () => {
  const contest = (opposingSkill) => notice(wizard, { sense: "hearing", opposingSkill });

  test("of 12 against Stealth 12 is won 20,000 times in 46,656", () => {
    expect(dice(contest(12))).toEqual([6, 6, 6, 6, 6, 6]);
    expect(chance(contest(12))).toBeCloseTo(20_000 / 46_656, 12);
  });

  test.each([
    ["the wider margin wins", 8, 14, 11, true],
    ["equal margins go to the opponent", 8, 14, 10, false],
    ["a bare success beats a failure", 12, 14, 15, true],
    ["a failure loses even to a worse one", 13, 10, 18, false],
    ["17 fails the most skilled opponent", 12, 25, 17, true],
    ["a critical success is only its margin", 4, 20, 10, false],
  ])("%s", (_, roll, skill, opposing, success) => {
    expect(judge(contest(skill), [...threeDice(roll), ...threeDice(opposing)])).toMatchObject({
      success,
      roll,
      opponent: { roll: opposing, skill },
    });
  });
});

describe("problems", () => {
  const problems = (character) =>
    sheet(character).problems.map((key) => key.replace("KEENEARS.Problem.", ""));

  test.each([
    "alertness",
    "acuteHearing",
    "acuteVision",
    "acuteTasteSmell",
    "nearsighted",
    "farsighted",
    "hardOfHearing",
  ])("Oblivious rules out %s", (trait) => {
    expect(problems({ traits: { oblivious: 1, [trait]: 1 } })).toEqual(["oblivious"]);
    expect(problems({ traits: { oblivious: 1, [trait]: 0 } })).toEqual([]);
  });

  test.each([
    ["blind", ["oblivious"]],
    ["deaf", ["oblivious"]],
    ["noTasteSmell", []],
  ])("Oblivious and %s", (loss, expected) => {
    expect(problems({ traits: { oblivious: 1 }, [loss]: true })).toEqual(expected);
  });

  test.each([
    ["nearsighted", 5],
    ["farsighted", 3],
    ["hardOfHearing", 5],
  ])("%s stops at %i, and aids cannot make it worse", (trait, cap) => {
    expect(problems({ traits: { [trait]: cap }, corrected: { [trait]: cap } })).toEqual([]);
    expect(problems({ traits: { [trait]: cap + 1 } })).toEqual([`aboveCap.${trait}`]);
    expect(problems({ traits: { [trait]: 1 }, corrected: { [trait]: 2 } })).toEqual([
      `overcorrected.${trait}`,
    ]);
  });

  test.each([
    ["blind", "acuteVision"],
    ["blind", "nearsighted"],
    ["blind", "farsighted"],
    ["deaf", "acuteHearing"],
    ["deaf", "hardOfHearing"],
    ["noTasteSmell", "acuteTasteSmell"],
  ])("%s leaves no room for %s", (loss, trait) => {
    expect(problems({ [loss]: true, traits: { [trait]: 1 } })).toEqual([loss]);
  });

  test("a lost sense does not clash with the others", () => {
    expect(problems({ blind: true, traits: { acuteHearing: 4, alertness: 1 } })).toEqual([]);
  });

  test("a broken rule blocks no roll", () => {
    expect(targetOf(listen({ traits: { oblivious: 1, acuteHearing: 3 } }))).toBe(12);
  });
});

test("a disadvantage may be typed as its penalty, and an advantage may not", () => {
  expect(sheet({ traits: { oblivious: "-3" } }).hearing).toBe(7);
  expect(sheet({ traits: { nearsighted: "−4" }, corrected: { nearsighted: "-1" } }).vision).toBe(9);
  expect(() => sheet({ traits: { alertness: "-3" } })).toThrow("traits.alertness");
  expect(() => sheet({ traits: { oblivious: "-x" } })).toThrow("traits.oblivious");
});

test.each([
  [{}, []],
  [{ observation: { hearing: 17 } }, [{ key: "observation.hearing", format: "signed", value: 3 }]],
  [{ traits: { nearsighted: 2 } }, [{ key: "assumedTechLevel", value: 3 }]],
  [{ traits: { nearsighted: 2 }, techLevel: 7 }, [{ key: "techLevel", value: 7 }]],
])("%j has the extra figures %j", (character, figures) => {
  expect(gurps.extraFigures(character)).toEqual(figures);
});

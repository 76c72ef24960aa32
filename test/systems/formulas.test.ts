import fc from "fast-check";
import { expect, test } from "vitest";
import { chance } from "../../src/rules/index.js";
import { readActor } from "../../src/systems/index.js";
import { range } from "../rules/support.js";
import { item, live } from "./fixtures.js";

/** Sums of whole numbers and `@level`, which is all that these sheets need of Foundry's formulas. */
function evaluate(formula) {
  const terms = formula
    .replaceAll("@level", "3")
    .replaceAll(" ", "")
    .split(/(?=[+-])/);
  return terms.reduce((total, term) => total + Number(term), 0);
}

const read = (id, system, items, paths) => readActor(id, { ...live(system, items), evaluate }, paths);

const feature = (formula, target, rollUnder = true) =>
  item("feature", "Listen", {
    formula: { value: formula },
    targetNumber: { value: target },
    rollUnder: { value: rollUnder },
  });

const basicFantasy = (...skill) => read("basicfantasyrpg", {}, [feature(...skill)]);

test.each([
  ["d100 - 10", "30", { hearNoise: 40 }],
  ["d100 – 10", "30", { hearNoise: 40 }],
  ["1d100+10", "30", { hearNoise: 20 }],
  ["d%", "30 + @level", { hearNoise: 33 }],
  ["1d6[listen] - @level + 1", 1, { inSix: { listen: 3 } }],
  ["1 + d6", 3, { inSix: { listen: 2 } }],
  ["d6<=1+@level", "", { inSix: { listen: 4 } }],
  ["d6", "1-2", { inSix: { listen: 2 } }],
  ["d6", "2 in 6", { inSix: { listen: 2 } }],
  ["d6+4", 3, { onDie: { listen: { faces: 6, chance: 0 } } }],
  ["d100", "", {}],
  ["", "30", {}],
])("a roll of %j against %j gives %j", (formula, target, character) => {
  expect(basicFantasy(formula, target)).toEqual({ character, conditions: [] });
});

test("the chance is the share of faces on which the system's own roll succeeds", () => {
  const rolls = [
    fc.constantFrom(6, 12, 20),
    fc.integer({ min: -5, max: 5 }),
    fc.integer({ min: 1, max: 22 }),
  ];
  fc.assert(
    fc.property(...rolls, fc.boolean(), (faces, bonus, target, under) => {
      const { character } = basicFantasy(
        `1d${faces} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`,
        target,
        under,
      );
      const wins = range(1, faces).filter((face) =>
        under ? face + bonus <= target : face + bonus >= target,
      );
      expect(chance({ rules: "x-in-6", task: "listen", character })).toBe(wins.length / faces);
    }),
  );
});

test.each([
  ["d100 - 1d10", "30"],
  ["d100", "@luck"],
  ["d100", "1-2-3"],
  ["2d6", "4"],
  ["d6 * 2", "4"],
  ["d1000", "4"],
])("a roll of %j against %j is reported, and not guessed at", (formula, target) => {
  expect(basicFantasy(formula, target)).toEqual({
    character: {},
    conditions: [],
    unread: [{ knack: "listen", name: "Listen" }],
  });
});

test("a formula is reported where nothing can work it out, unless a path gives that chance", () => {
  const actor = live({ ears: 2 }, [feature("d100", "30 + @level")]);
  expect(readActor("basicfantasyrpg", actor).unread).toHaveLength(1);
  expect(readActor("basicfantasyrpg", actor, { "inSix.listen": "ears" }).unread).toBeUndefined();
});

test("an ACKS throw gains by its bonus", () => {
  const skill = item("ability", "Hear Noise", { roll: "1d20+4", rollType: "above", rollTarget: 14 });
  expect(read("acks", {}, [skill]).character.onDie.listen).toEqual({ faces: 20, chance: 11 });
});

test.each([
  ["lte", "2", 3],
  ["gte", "5", 3],
])("in Fantastic Depths an ability's modifier helps a roll that is %s %s", (operator, target, inSix) => {
  const skill = item("specialAbility", "Listen Door", {
    rollFormula: "1d6",
    operator,
    target,
    abilityMod: "wis",
  });
  expect(read("fantastic-depths", { abilities: { wis: { mod: 1 } } }, [skill]).character.inSix.listen).toBe(
    inSix,
  );
});

test("in ARS a target and a modifier may be formulas", () => {
  const ars = (target) =>
    read("ars", {}, [item("skill", "Hear Noise", { features: { target, modifiers: { other: "@level" } } })]);
  expect(ars("10 + @level").character).toEqual({ hearNoise: 16 });
  expect(ars("10 + @luck").unread).toEqual([{ knack: "listen", name: "Hear Noise" }]);
});

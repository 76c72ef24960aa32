import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { characterFields } from "../../src/rules/catalogue.js";
import { chance, derive, dice } from "../../src/rules/index.js";
import { checker, percent } from "./support.js";

const read = (path, typed) => characterFields.find((field) => field.path === path).read(typed);

const listen = checker("x-in-6", "listen");

describe("a chance in 6", () => {
  test.each([
    ...["2", "2 in 6", "2-in-6", "2/6", "2 / 6", "2:6", " 2 IN 6 ", "2 out of 6", "2-in-6 chance", "2in6"],
    ...[
      "1-2",
      "1–2",
      "1 — 2",
      "1‑2",
      "1 to 2",
      "1-2 on d6",
      "1-2 on a d6",
      "1–2 in 6",
      "２／６",
      "2\u00a0in\u00a06",
    ],
    ...["2 aus 6", "2 von 6", "2-zu-6-Chance", "1 bis 2", "1-2 auf W6"],
    ...["2 sur 6", "2 chances sur 6", "1 à 2 sur 1d6"],
    ...["2 en 6", "2 de 6", "2 entre 6", "2 de cada 6", "1 a 2"],
    ...["2 em 6", "2 chances em 6", "1-2 em 1d6"],
  ])("%j is 2", (typed) => {
    expect(chance(listen({ inSix: { listen: typed } }))).toBe(2 / 6);
    expect(read("passing", typed)).toBe(2);
  });

  test.each([
    "7 in 6",
    "2 in 8",
    "2-6",
    "5-6",
    "1-7",
    "1-0",
    "2 in",
    "in 6",
    "33%",
    "2.5 in 6",
    "-2 in 6",
    "2d6",
  ])("%j is refused, with the forms that are not", (typed) => {
    expect(() => dice(listen({ inSix: { listen: typed } }))).toThrow(/character.inSix.listen must.*"2 in 6"/);
  });
});

test.each([
  ["techLevel", ["TL7", "tl 7", "TL-7", "NT7", "7^", "TL7+1"], 7],
  ["level", ["3rd", "Level 3", "lvl. 3", "3rd level", "Stufe 3", "3e niveau", "3º nível"], 3],
  ["onDie.listen.faces", ["d12", "1d12", "D12", "W12", "1W12"], 12],
  ["onDie.listen.chance", ["1-4", "1–4"], 4],
  ["hearNoise", ["2 in 6", "1-2 on d6", "33 %", "33/100"], 33],
  ["helmet", ["yes", "Yes", "TRUE", 1, "1", "on", "ja", "oui", "sí", "sim"], true],
  ["helmet", ["no", "False", 0, "0", "off", "nein", "non", "não"], false],
  ["helmet", ["maybe", 2, -1, "yes no", {}], undefined],
  ["hearNoise", ["1-2", "7 in 6"], undefined],
  ["int", ["TL7", "d12", "2 in 6", "yes"], undefined],
])("%s typed as %j is %j", (path, forms, value) => {
  expect(forms.map((typed) => read(path, typed))).toEqual(forms.map(() => value));
});

test("a rule set and a task are known in any case", () => {
  expect(derive(" X in 6", {})).toEqual(derive("x-in-6", {}));
  expect(dice({ rules: "ADND2E", task: "Listen" })).toEqual([20]);
});

test("any text is refused, or read as a value that reads as itself", () => {
  const parts = fc.constantFrom(..."1 2 6 20 0 - – / % in d TL + . yes".split(" "), " ");
  fc.assert(
    fc.property(fc.string({ unit: parts, maxLength: 5 }), (typed) => {
      for (const field of characterFields) {
        const value = field.read(typed);
        if (value !== undefined) expect(field.read(value)).toBe(value);
      }
    }),
  );
});

describe("a chance for room traps only", () => {
  const search = checker("x-in-6", "search");
  const dwarf = { inSix: { traps: 3 }, roomTrapsOnly: true };

  test("finds no minor trap, however great the bonus, and its die is still rolled", () => {
    const check = search(dwarf, { target: "minorTrap", modifier: 5 });
    expect([chance(check), dice(check)]).toEqual([0, [6]]);
  });

  test("leaves room traps, doors and a thief's skill alone", () => {
    expect(percent(search(dwarf, { target: "majorTrap" }))).toBe(50);
    expect(chance(search(dwarf, { target: "secretDoor" }))).toBe(1 / 6);
    expect(percent(search({ ...dwarf, findTraps: 20 }, { target: "minorTrap" }))).toBe(20);
  });
});

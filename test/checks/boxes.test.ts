import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assumedAmong } from "../../src/checks/characters/assumed.js";
import { boxesFor } from "../../src/checks/characters/boxes.js";
import { readStored } from "../../src/checks/storage/format.js";
import { overridesFormat, wasRolled } from "../../src/checks/storage/overrides.js";
import { characterFields, fieldsInForce, rulesFor } from "../../src/rules/catalogue.js";
import { chance } from "../../src/rules/index.js";
import { layered } from "../../src/rules/layers.js";
import { nest, readValues, valueAt } from "../../src/rules/values.js";
import de from "../../lang/de.json";
import en from "../../lang/en.json";
import es from "../../lang/es.json";
import fr from "../../lang/fr.json";
import pt from "../../lang/pt-BR.json";

const localizing =
  (strings) =>
  (key, data = {}) =>
    valueAt(strings, key).replace(/{(\w+)}/g, (_, name) => data[name]);

const boxes = (...rules) => boxesFor(fieldsInForce(...rules), localizing(en));
const [listen, doors, traps] = boxes("x-in-6");

const typedOver = (sheet, typed, rules = ["x-in-6"]) =>
  nest(layered([readValues(characterFields, sheet).accepted, typed], fieldsInForce(...rules)));

const chanceOf = (character, task, target) =>
  chance({ rules: "x-in-6", task, character, situation: { target } });

describe("the editor's box for a chance", () => {
  test("is the only one for its job", () => {
    expect(boxes("x-in-6").map(({ field }) => field.path)).toEqual([
      ...["inSix.listen", "inSix.doors", "inSix.traps", "roomTrapsOnly", "removeTraps"],
      ...["passing", "deaf", "blind", "noTasteSmell"],
    ]);
  });

  test.each([
    [listen, "1–2", { inSix: { listen: 2 } }],
    [listen, "3 in 20", { onDie: { listen: { faces: 20, chance: 3 } } }],
    [listen, "35 %", { hearNoise: 35 }],
    [traps, "120%", { findTraps: 120 }],
    [doors, "35%", { onDie: { doors: { faces: 100, chance: 35 } } }],
    [doors, " ", {}],
  ])("stores entry %# in the documented fields", (box, typed, stored) => {
    expect(nest(box.read(typed))).toEqual(stored);
  });

  test.each(["35", "7 in 6", "1-7", "3 in 1000", "201%", "often"])("refuses %j", (typed) => {
    expect(() => listen.read(typed)).toThrow("notAChance");
  });

  test("reads back what it shows, in every language", () => {
    for (const strings of [en, de, fr, es, pt]) {
      const [box] = boxesFor(fieldsInForce("x-in-6"), localizing(strings));
      for (const typed of ["2", "0", "3/20", "35%"])
        expect(box.read(box.valueIn(nest(box.read(typed))))).toEqual(box.read(typed));
    }
  });
});

describe("a typed chance", () => {
  const sheet = fc.record(
    {
      hearNoise: fc.constant(35),
      findTraps: fc.constant(20),
      inSix: fc.constant({ listen: 1, doors: 1, traps: 1 }),
      onDie: fc.constant(nest(["listen", "doors", "traps"].map((job) => [job, { faces: 12, chance: 7 }]))),
    },
    { requiredKeys: [] },
  );
  const entry = fc.constantFrom(
    ["3", 0.5],
    ["0 in 6", 0],
    ["5 in 20", 0.25],
    ["1-6 on d8", 0.75],
    ["40%", 0.4],
  );

  test("is the one that is rolled, whatever the sheet holds", () => {
    fc.assert(
      fc.property(sheet, entry, (values, [typed, odds]) => {
        expect(chanceOf(typedOver(values, listen.read(typed)), "listen")).toBe(odds);
        expect(chanceOf(typedOver(values, doors.read(typed)), "search", "secretDoor")).toBe(odds);
        expect(chanceOf(typedOver(values, traps.read(typed)), "search", "minorTrap")).toBe(odds);
      }),
    );
  });

  test("finds treasure traps in place of a thief's skill, and does not make a thief of a dwarf", () => {
    const needle = (values) => chanceOf(typedOver(values, traps.read("3 in 6")), "search", "minorTrap");
    expect(needle({ roomTrapsOnly: true, findTraps: 20 })).toBe(0.5);
    expect(needle({ roomTrapsOnly: true })).toBe(0);
  });

  test("leaves a thief's percentage alone where other rules play that job", () => {
    const thief = { hearNoise: 35, findTraps: 20 };
    const typed = new Map([...listen.read("2"), ...traps.read("2")]);
    expect(typedOver(thief, typed, ["adnd1e", "x-in-6"])).toEqual({
      hearNoise: 35,
      removeTraps: 20,
      inSix: { listen: 2, traps: 2 },
    });
    expect(typedOver(thief, typed, ["x-in-6", "adnd1e"])).toEqual({
      findTraps: 20,
      inSix: { listen: 2, traps: 2 },
    });
  });
});

describe("the box for Remove Traps", () => {
  const box = boxes("adnd1e").find(({ field }) => field.path === "removeTraps");
  const sheets = [
    {},
    { findTraps: 20 },
    { removeTraps: 30 },
    { onDie: { disarm: { faces: 12, chance: 7 } } },
  ];

  test.each([
    ["adnd1e", ["findTraps", "removeTraps"]],
    ["palladium", ["findTraps", "removeTraps"]],
    ["gurps", ["trapsSkill"]],
    ["gurps4e", ["trapsSkill"]],
  ])("under %s, the editor has %j", (rules, paths) => {
    const offered = boxes(rules).map(({ field }) => field.path);
    expect(offered.filter((path) => /traps|disarm/i.test(path))).toEqual(paths);
  });

  test.each([
    ["40", 0.4, 40],
    ["40%", 0.4, 40],
    ["40 in 100", 0.4, 40],
    ["3 in 6", 0.5, "3 in 6"],
    ["5/20", 0.25, "5 in 20"],
  ])("takes %j, which beats any sheet", (typed, odds, shown) => {
    for (const sheet of sheets) {
      const character = typedOver(sheet, box.read(typed), ["adnd1e"]);
      expect(chance({ rules: "adnd1e", task: "disarm", character })).toBe(odds);
      expect(box.valueIn(character)).toBe(shown);
    }
  });

  test("is empty for a blank, and refuses what is no chance", () => {
    expect(box.read(" ").size).toBe(0);
    expect(box.valueIn(undefined)).toBeUndefined();
    expect(() => box.read("7 in 6")).toThrow("notANumber");
  });

  test("a chance typed for finding traps leaves disarming as it was", () => {
    for (const sheet of [...sheets, { findTraps: 20, removeTraps: 30 }])
      expect(chanceOf(typedOver(sheet, traps.read("3 in 6")), "disarm")).toBe(chanceOf(sheet, "disarm"));
  });
});

test.each([
  ["x-in-6", "listen", "listen", ["inSix.listen"]],
  ["x-in-6", "search", "doors", []],
  ["adnd1e", "listen", "listen", ["hearNoise"]],
  ["gurps", "listen", "listen", []],
])("under %s, a %s for %s says that a skill was not read by assuming %j", (rules, task, kind, paths) => {
  const character = { race: "elf", iq: 10, ht: 10, inSix: { listen: 2, doors: 2 }, unread: ["listen"] };
  expect(assumedAmong(rulesFor(rules, task).fields, character, kind).map(({ path }) => path)).toEqual(paths);
});

test.each([
  [{ perceptionBase: 9, rolled: { perceptionBase: 9 } }, true],
  [{ perceptionBase: 9, rolled: { perceptionBase: 0 } }, false],
  [{ perceptionBase: "11", rolled: { perceptionBase: 9 } }, false],
  [{ perceptionBase: 9 }, true],
])("the 2d6 in %j was rolled: %j", (flag, rolled) => {
  const field = characterFields.find(({ path }) => path === "perceptionBase");
  expect(wasRolled(readStored(overridesFormat, flag).value, field)).toBe(rolled);
});

test("a macro's flags are read as people type them", () => {
  const flag = {
    inSix: { listen: "2-in-6" },
    onDie: { doors: { faces: "d12", chance: "1-4" } },
    helmet: "yes",
  };
  expect(readStored(overridesFormat, flag)).toEqual({
    value: { inSix: { listen: 2 }, onDie: { doors: { faces: 12, chance: 4 } }, helmet: true },
  });
});

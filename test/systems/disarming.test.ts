import { expect, test } from "vitest";
import { explainPath, faultsIn, readActor } from "../../src/systems/index.js";
import { item, live, stored, tree } from "./fixtures.js";

const skillsIn = ({ character: { findTraps, removeTraps, trapsSkill, onDie } }) => ({
  findTraps,
  removeTraps,
  trapsSkill,
  die: onDie?.disarm,
});

const ability = (name, roll, rollTarget) => item("ability", name, { roll, rollTarget });
const arsSkill = (name, target) => item("skill", name, { features: { target } });
const mechanism = [{ id: "disarmMechanism", target: 5 }];

test.each([
  ["ose", {}, [ability("Find/remove treasure traps (TR)", "1d100", 20)], { findTraps: 20 }],
  ["ose", {}, [ability("Find/remove treasure traps (TR)", "1d6", 2)], { die: { faces: 6, chance: 2 } }],
  ["ose", { exploration: { ft: 2 } }, [ability("Detect Room Traps", "1d6", 2)], {}],
  [
    "ose",
    {},
    [ability("Fallen finden", "1d100", 20), ability("Fallen entschärfen", "1d100", 15)],
    { findTraps: 20, removeTraps: 15 },
  ],
  ["acks", { adventuring: { trapbreaking: 18 } }, [], { die: { faces: 20, chance: 3 } }],
  [
    "acks",
    { adventuring: { trapbreaking: 18 } },
    [ability("Trapbreaking", "1d20", 14)],
    { die: { faces: 20, chance: 7 } },
  ],
  ["ars", {}, [arsSkill("Find/Remove Traps", "30")], { findTraps: 30 }],
  [
    "ars",
    {},
    [arsSkill("Remove Traps", "25"), arsSkill("Find Traps", "30")],
    { findTraps: 30, removeTraps: 25 },
  ],
  ["dolmenwood", { extraSkills: mechanism }, [], { die: { faces: 6, chance: 2 } }],
  [
    "dolmenwood",
    { extraSkills: mechanism, adjustments: { skills: { disarmMechanism: -1 } } },
    [],
    { die: { faces: 6, chance: 3 } },
  ],
  [
    "dolmenwood",
    { extraSkills: [{ id: "pickLock", target: 4 }], adjustments: { skills: { disarmMechanism: 0 } } },
    [],
    {},
  ],
  [
    "gurps",
    { skills: tree({ name: "Trapping", import: 9 }, { name: "Traps/TL3", import: "13" }) },
    [],
    { trapsSkill: 13 },
  ],
  ["gurps", { profile: {} }, [item("skill", "Pièges", { level: 11 })], { trapsSkill: 11 }],
])("sheet %# of %s gives its skill at disarming", (id, system, items, skills) => {
  for (const form of [stored, live]) expect(skillsIn(readActor(id, form(system, items)))).toEqual(skills);
});

test("a data path beats the sheet's skill, and keeps its own die", () => {
  const actor = stored({ rt: 15 }, [
    ability("Find Traps", "1d100", 20),
    ability("Remove Traps", "1d100", 30),
  ]);
  const read = (paths) => skillsIn(readActor("ose", actor, { removeTraps: "rt", ...paths }));
  expect(read()).toEqual({ findTraps: 20, removeTraps: 15 });
  expect(read({ "removeTraps:scale": "highD20" })).toEqual({ findTraps: 20, die: { faces: 20, chance: 6 } });
  expect(read({ "removeTraps:scale": "highD100" })).toEqual({ findTraps: 20, removeTraps: 86 });
  expect(explainPath(actor, "trapsSkill", { trapsSkill: "rt" })).toEqual({ value: 15 });
});

test("a registered reader gives them too, and a 0 is a blank", () => {
  const given = { removeTraps: "35%", trapsSkill: 12 };
  expect(faultsIn(given)).toEqual([]);
  expect(skillsIn(readActor("any", stored({}), {}, given))).toEqual({ removeTraps: 35, trapsSkill: 12 });
  expect(skillsIn(readActor("any", stored({}), {}, { removeTraps: 0, trapsSkill: 0 }))).toEqual({});
});

import { describe, expect, test } from "vitest";
import { readActor } from "../../src/systems/index.js";
import { givenBy, item, live, samples, stored, systemIds, tree } from "./fixtures.js";

const characterOf = (id, system, items) => readActor(id, stored(system, items)).character;

describe.each(samples)("$title", ({ id, system, items, reading }) => {
  test.each([
    ["stored", stored],
    ["live", live],
  ])("is read when %s", (_, actor) => {
    expect(readActor(id, actor(system, items))).toStrictEqual({ conditions: [], ...reading });
  });
});

test.each(systemIds)("%s reads nothing from an empty actor", (id) => {
  expect(readActor(id, stored({}))).toStrictEqual({ character: givenBy(id), conditions: [] });
});

describe.each([
  ["Hobbit", "halfling"],
  ["Half Elf", "half-elf"],
  ["half-orc", "half-orc"],
  ["Dwarf, Hill", "dwarf"],
  [" Elven ", "elf"],
  ["HUMAN", "human"],
  ["Lizard Man", "other"],
  ["  ", undefined],
])("the race %j", (text, race) => {
  test.each([
    ["ars", {}, [item("race", text)]],
    ["dnd5e", {}, [item("race", text)]],
    ["dnd5e", { details: { race: text } }, []],
    ["gurps", { traits: { race: text } }, []],
    ["palladium-universal", { identity: { species: text } }, []],
    ["basicfantasyrpg", { race: { value: text } }, []],
    ["swords-wizardry", { ancestry: text }, []],
  ])(`is ${race} in %s`, (id, system, items) => {
    expect(characterOf(id, system, items).race).toBe(race);
  });
});

test.each([0, "0", "", null, -1, 101, 9.5, NaN, "abc", true, [12]])("a score of %j is left out", (value) => {
  const abilities = { int: { value }, wis: { value: 9 } };
  expect(characterOf("dnd5e", { abilities })).toStrictEqual({ wis: 9 });
});

describe("ARS", () => {
  test("leaves out a skill whose target is a formula", () => {
    const skill = item("skill", "Detect Noise", { features: { target: "@level*5", modifiers: { race: 5 } } });
    expect(characterOf("ars", {}, [skill])).toStrictEqual({});
  });

  test("reads a monster's types", () => {
    expect(readActor("ars", stored({ details: { type: "Giant, Undead" } })).creatureType).toBe(
      "giant, undead",
    );
  });
});

describe("AD&D 2e", () => {
  const rogue = (chassisId, dex, items = [], allocatedPoints = 0) => {
    const allocations = ["detect-noise", "find-remove-traps"].map((skill) => ({ skill, allocatedPoints }));
    const system = { abilities: { dex: { score: dex } }, classes: [], thiefSkills: { allocations } };
    const { hearNoise, findTraps } = characterOf("adnd2e", system, [
      item("class", "", { chassisId }),
      ...items,
    ]);
    return [hearNoise, findTraps];
  };
  const armour = (armorType, more) => item("armor", "Armour", { armorType, equipped: true, ...more });

  test.each([
    [9, 15],
    [10, 15],
    [11, 20],
    [12, 25],
    [17, 25],
    [18, 30],
    [19, 35],
    [22, 35],
  ])("Dexterity %i finds traps at %i", (dex, chance) => {
    expect(rogue("thief", dex, [], 20)).toEqual([35, chance]);
  });

  test("a bard hears but finds no traps, and a fighter does neither", () => {
    expect(rogue("bard", 12)).toEqual([20, undefined]);
    expect(rogue("fighter", 12)).toEqual([undefined, undefined]);
  });

  test("heavy armour takes the skills away, and a shield does not", () => {
    expect(rogue("thief", 12, [armour("chain-mail")])).toEqual([undefined, undefined]);
    expect(rogue("thief", 12, [armour("chain-mail", { isShield: true })])).toEqual([15, 5]);
    expect(rogue("thief", 12, [armour("elven-chain")], 10)).toEqual([20, 10]);
    expect(rogue("thief", 12, [armour("padded")], 10)).toEqual([15, 5]);
  });

  test("a subrace's adjustments replace its race's", () => {
    const thiefAdjustments = { "detect-noise": 20, "find-remove-traps": 0 };
    const race = item("race", "Deep Gnome", { raceId: "gnome", subrace: { thiefAdjustments } });
    expect(rogue("thief", 12, [race])).toEqual([35, 5]);
  });

  test("no skill passes 95", () => {
    expect(rogue("thief", 12, [], 120)).toEqual([95, 95]);
  });

  test("reads a creature's types from a Set", () => {
    const actor = live({ details: { types: new Set(["undead"]), size: "gargantuan" } });
    expect(readActor("adnd2e", actor)).toMatchObject({ creatureType: "undead", size: "huge" });
  });
});

describe("GURPS", () => {
  const withTraits = (...traits) => characterOf("gurps", { ads: tree(...traits) });

  test("trusts a score's value only when it is live", () => {
    const system = { attributes: { IQ: { import: "13", value: 10 } } };
    expect(readActor("gurps", stored(system)).character.iq).toBe(13);
    expect(readActor("gurps", live(system)).character.iq).toBe(10);
  });

  test("takes a Per or a sense of 0 for one that was never filled in", () => {
    const system = { attributes: { PER: { import: 0, value: 0 } }, hearing: 0, vision: "0", tastesmell: 0 };
    for (const actor of [stored, live]) expect(readActor("gurps", actor(system)).character).toEqual({});
  });

  test("takes four untouched 10s for an export that the system has not prepared", () => {
    const scores = Object.entries({ ST: 9, DX: 14, IQ: 12, HT: "13" });
    const attributes = Object.fromEntries(scores.map(([key, score]) => [key, { import: score, value: 10 }]));
    expect(readActor("gurps", live({ attributes })).character).toEqual({ iq: 12, ht: 13 });
  });

  test.each([
    ["Acute Smell 2", { traits: { acuteTasteSmell: 2 } }],
    ["Oblivious -3", { traits: { oblivious: 3 } }],
    ["Nearsighted-3", { traits: { nearsighted: 3 } }],
    ["Acute Hearing", { traits: { acuteHearing: 1 } }],
    ["Acute Hearing 2 (Only at night, -20%)", { traits: { acuteHearing: 2 } }],
    ["Acute Sense (Vision) 3", { traits: { acuteVision: 3 } }],
    ["Acute Taste & Smell (2)", { traits: { acuteTasteSmell: 2 } }],
    ["Hard of Hearing", { traits: { hardOfHearing: 4 } }],
    ["Hard of Hearing 2", { traits: { hardOfHearing: 2 } }],
    ["Bad Sight (Nearsighted) 3", { traits: { nearsighted: 3 } }],
    ["Farsighted 1", { traits: { farsighted: 1 } }],
    ["Oblivious 2", { traits: { oblivious: 2 } }],
    ["Deafness", { deaf: true }],
    ["Blindness", { blind: true }],
    ["Oblivious", {}],
    ["Oblivious to flirting", {}],
    ["Bad Sight (Nearsighted)", {}],
    ["Discriminatory Hearing", {}],
    ["Night Blindness", {}],
    ["Affliction (Deafness)", {}],
    ["Affliction (Hard of Hearing)", {}],
  ])("reads the trait %s", (name, character) => {
    expect(withTraits({ name, level: null })).toStrictEqual(character);
  });

  test("reads all the digits of a tech level", () => {
    expect(characterOf("gurps", { traits: { techlevel: "TL11^" } }).techLevel).toBe(11);
  });

  test("adds up a trait that has two sources", () => {
    const racial = { name: "Elf", contains: tree({ name: "Acute Hearing 2" }) };
    expect(withTraits(racial, { name: "Acute Hearing 1" }).traits).toEqual({ acuteHearing: 3 });
  });

  test.each([
    ["Alternate Form", "Wererat"],
    ["Alternate Form (Owl)", "Owl"],
    ["Luck", "Alternate Form: Owl"],
  ])("with %s, ignores the traits inside %s", (trait, form) => {
    const inner = { name: "Advantages", contains: tree({ name: "Acute Hearing 4" }) };
    const racial = { name: "Elf", contains: tree({ name: "Acute Vision 1" }) };
    const character = withTraits({ name: trait }, { name: form, contains: tree(inner) }, racial);
    expect(character.traits).toEqual({ acuteVision: 1 });
  });

  test.each([
    ["-6", "tiny"],
    [-3, "small"],
    ["-2", "small"],
    ["+0", "medium"],
    [2, "large"],
    [4, "huge"],
    ["", undefined],
  ])("a size modifier of %j is %s", (sizemod, size) => {
    expect(readActor("gurps", stored({ traits: { sizemod } })).size).toBe(size);
  });
});

describe("Palladium", () => {
  const prowl = [item("skill", "Prowl")];

  test("asks the system for the Prowl percentage, and takes its total I.Q.", () => {
    const system = {
      attributes: { iq: { value: 15, mod: 0, total: 17 } },
      bonus: 5,
      skillPercentages({ name }) {
        return { primary: name === "Prowl" ? 40 + this.bonus : 0 };
      },
    };
    const reading = readActor("palladium-universal", live(system, prowl));
    expect(reading).toMatchObject({ character: { iq: 17 }, stealth: 45 });
  });

  test("loses only Prowl when the system's method throws", () => {
    const skillPercentages = () => {
      throw new Error("not prepared");
    };
    const reading = readActor(
      "palladium-universal",
      live({ identity: { level: 3 }, skillPercentages }, prowl),
    );
    expect(reading).toStrictEqual({ character: { level: 3 }, conditions: [] });
  });

  test.each([null, 0])("an I.Q. of %j is blank, whatever its modifier", (value) => {
    const attributes = { iq: { value, bonus: 2, total: 2 } };
    expect(characterOf("palladium-universal", { attributes })).toStrictEqual({});
  });
});

describe("OSE", () => {
  test.each([
    ["Elf", "elf"],
    ["Halfling Thief", "halfling"],
    ["Magic-User", undefined],
  ])("the class %s has the race %s", (name, race) => {
    expect(characterOf("ose", { details: { class: name } }).race).toBe(race);
  });

  test("takes the better of an ability and the sheet's own chance", () => {
    const items = [
      item("ability", "Detect Room Traps", { roll: "1d6", rollTarget: 2 }),
      item("ability", "Listening at Doors", { roll: "1d6", rollTarget: 2 }),
      item("ability", "Detect Secret Doors", { roll: "1d6", rollType: "above", rollTarget: 5 }),
    ];
    const { inSix } = characterOf("ose", { exploration: { ld: 3, sd: 1, ft: 1 } }, items);
    expect(inSix).toEqual({ listen: 3, doors: 2, traps: 2 });
  });
});

describe("D&D 5e", () => {
  test("does not take the id of a deleted item for a race", () => {
    expect(characterOf("dnd5e", { details: { race: "aaaabbbbccccdddd" } })).toStrictEqual({});
  });

  test("reads a custom creature type", () => {
    const type = { value: "custom", custom: "Undead Swarm", subtype: "" };
    expect(readActor("dnd5e", live({ details: { type } })).creatureType).toBe("undead swarm");
  });
});

test("an OSE thief keeps the sheet's chance in 6 for room traps, beside the percentage for treasure traps", () => {
  const skill = {
    name: "Find/remove treasure traps (TR)",
    type: "ability",
    system: { roll: "1d100", rollType: "below", rollTarget: 10 },
  };
  const system = { details: { class: "Thief" }, exploration: { ld: 1, sd: 1, ft: 1 } };
  expect(characterOf("ose", system, [skill])).toEqual({
    findTraps: 10,
    roomTrapsOnly: true,
    inSix: { listen: 1, doors: 1, traps: 1 },
  });
});

test.each([
  [
    "basicfantasyrpg",
    { formula: { value: "d100" }, targetNumber: { value: 70 }, rollUnder: { value: false } },
  ],
  ["swords-wizardry", { formula: "d100", target: 70, targetType: "ascending" }],
])("in %s, a number to roll over is the same chance, rolled low", (id, system) => {
  expect(characterOf(id, {}, [item("feature", "Listen", system)])).toStrictEqual({ hearNoise: 31 });
});

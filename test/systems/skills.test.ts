import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chance } from "../../src/rules/index.js";
import { chanceOn } from "../../src/systems/chances.js";
import { defaultRules, readActor } from "../../src/systems/index.js";
import { range } from "../rules/support.js";
import { item, live, samples, stored, tree } from "./fixtures.js";

const characterOf = (id, system, items) => readActor(id, stored(system, items)).character;

test.each(samples)("$title listens and searches with nothing typed", ({ id, system, items }) => {
  const rules = defaultRules(id, () => undefined);
  const character = characterOf(id, system, items);
  expect(chance({ rules, task: "listen", character })).toBeGreaterThan(0);
  expect(
    chance({ rules: rules.startsWith("adnd") ? "perception" : rules, task: "search", character }),
  ).toBeGreaterThan(0);
});

test("any roll becomes as many winning faces, rolled low", () => {
  const wins = { "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b };
  const rolls = [
    fc.constantFrom(6, 12, 20),
    fc.constantFrom(...Object.keys(wins)),
    fc.integer({ min: 1, max: 25 }),
  ];
  fc.assert(
    fc.property(...rolls, (faces, operator, target) => {
      const winning = range(1, faces).filter((face) => wins[operator](face, target));
      expect(chanceOn(faces, operator, target)).toEqual({ faces, chance: winning.length });
    }),
    { seed: 1 },
  );
});

describe("in five languages", () => {
  const knacksOf = (name) =>
    Object.keys(
      characterOf("ose", {}, [item("ability", name, { roll: "1d6", rollTarget: 2 })]).inSix ?? {},
    ).join();

  test.each([
    [
      "listen",
      "Listening at Doors, An Türen lauschen, Geräusche hören, Écouter aux portes, Perception des bruits",
    ],
    ["listen", "Escuchar tras una puerta, Oír ruidos, Ouvir Ruídos, Escutar"],
    ["doors", "Detect Hidden Doors, Geheimtüren entdecken, Détection des portes secrètes, Passages secrets"],
    ["doors", "Detectar puertas secretas, Encontrar Portas Secretas, Passagens secretas"],
    [
      "traps",
      "Detect Room Traps, Raumfallen entdecken, Fallen finden, Détecter les pièges, Desamorcer les pieges",
    ],
    ["traps", "Detectar trampas de habitación, Encontrar Armadilhas, Detection (D)"],
    [
      "",
      "Trapping, Set Traps, Trample, Open Stuck Door, Geräuschlos bewegen, Moverse sin ruido, Detect Evil",
    ],
  ])("skills count for %j", (knack, names) => {
    expect(names.split(", ").filter((name) => knacksOf(name) !== knack)).toEqual([]);
  });

  test("helmets are worn", () => {
    const worn = (name) => characterOf("homebrew", {}, [item("armor", name, { equipped: true })]).helmet;
    const helmets = ["Topfhelm", "Heaume", "Casque à cornes", "Yelmo", "Elmo de aço", "Capacete"];
    expect([...helmets, "Wilhelm's Axe", "Overwhelm"].filter(worn)).toEqual(helmets);
  });

  test.each([
    [
      { traits: { acuteHearing: 2 } },
      "Scharfes Gehör 2, Ouïe fine 2, Oído Agudo 2, Audição Aguçada 2, Audicao agucada 2",
    ],
    [{ traits: { acuteVision: 1 } }, "Scharfe Augen, Vue perçante, Vista aguda, Visão Aguçada"],
    [
      { traits: { acuteTasteSmell: 3 } },
      "Scharfer Geruchssinn 3, Odorat fin 3, Gusto y olfato agudos 3, Paladar/Olfato Aguçado 3",
    ],
    [{ traits: { alertness: 2 } }, "Wachsamkeit +2, Vigilance 2, Alerta 2, Prontidão +2"],
    [{ traits: { hardOfHearing: 4 } }, "Schwerhörig, Dure d'oreille, Duro de oído, Dura de Ouvido"],
    [{ traits: { nearsighted: 2 } }, "Kurzsichtig 2, Myope 2, Miopía 2, Disopia (Miopia) 2"],
    [{ deaf: true }, "Taubheit, Surdité, Sordera, Surdez"],
    [{ blind: true }, "Blindheit, Cécité, Ceguera, Cegueira"],
    [{ noTasteSmell: true }, "Kein Geruchssinn, Anosmie, Sin sentido del olfato, Sem Olfato/Paladar"],
    [{}, "Ceguera nocturna, Nachtblindheit, Blind Fighting"],
  ])("GURPS traits give %j", (character, names) => {
    for (const name of names.split(", "))
      expect(characterOf("gurps", { ads: tree({ name }) }), name).toEqual(character);
  });
});

test.each([
  ["d6<3", "", { inSix: { doors: 2 } }],
  ["1d6 <= 3", "", { inSix: { doors: 3 } }],
  ["d6<3", "4", { inSix: { doors: 4 } }],
  ["d6", "", {}],
  ["d6<=1+@wis.bonus", "", {}],
  ["2d6", "4", {}],
  ["d%", "30", { onDie: { doors: { faces: 100, chance: 30 } } }],
])("in Basic Fantasy the formula %j with the target %j gives %j", (formula, target, character) => {
  const system = { formula: { value: formula }, targetNumber: { value: target }, rollUnder: { value: true } };
  expect(characterOf("basicfantasyrpg", {}, [item("feature", "Find Secret Doors", system)])).toEqual(
    character,
  );
});

test("Dolmenwood's final values beat the stored ones, and a target above 6 is no chance", () => {
  const system = { skills: { listen: 6, search: 6 }, final: { skills: { listen: 4, search: 7 } } };
  const none = { faces: 6, chance: 0 };
  expect(readActor("dolmenwood", live(system)).character).toEqual({
    inSix: { listen: 3 },
    onDie: { doors: none, traps: none },
  });
});

test("Fantastic Depths trusts a total only when it is live, and has no type for a plain monster", () => {
  const system = {
    abilities: { int: { value: 10, total: 8 } },
    details: { monsterType: "Monster", size: "I" },
  };
  expect(readActor("fantastic-depths", stored(system))).toEqual({
    character: { int: 10 },
    conditions: [],
    size: "huge",
  });
  expect(readActor("fantastic-depths", live(system)).character.int).toBe(8);
});

test("Shadowdark looks up an ancestry that is not the system's own", () => {
  const actor = stored({ ancestry: "Item.aaaabbbbccccdddd" });
  expect(readActor("shadowdark", actor).character).toEqual({});
  expect(readActor("shadowdark", { ...actor, nameOf: () => "Gnome" }).character).toEqual({ race: "gnome" });
});

import { describe, expect, test } from "vitest";
import { likelyRace, readRace } from "../../src/rules/race.js";

describe.each(
  Object.entries({
    human: ["human", " HUMAN ", "Humans", "Variant Human", "Human (Suel)"],
    dwarf: [
      "dwarf",
      "Dwarf, Hill",
      "Mountain Dwarf",
      "Dwarven",
      "Dwarves",
      "Dwarvish",
      "hill_dwarf",
      "HillDwarf",
      "Duergar",
    ],
    elf: [
      "elf",
      "Elven",
      "Elves",
      "Elvish",
      "High Elf",
      "Elf (Wood)",
      "wood-elf",
      "Woodelf",
      "HighElf",
      "Drow",
    ],
    gnome: ["gnome", "Rock Gnome", "Gnome, Deep", "Gnomish", "Svirfneblin"],
    "half-elf": [
      "half-elf",
      "Half Elf",
      "Halfelf",
      "HalfElf",
      "Half–Elf",
      "Half-Elven",
      "Elf, Half",
      "Half Wood Elf",
      "Half-Drow",
    ],
    halfling: [
      "halfling",
      "Hobbit",
      "Hobbits",
      "Halfling, Stout",
      "Lightfoot Halfling",
      "Tallfellow",
      "Stout",
    ],
    "half-orc": ["half-orc", "Half Orc", "halforc", "Half-Orcish", "Half-Ork", "Orc, Half"],
    other: [
      "other",
      "Orc",
      "Half-Ogre",
      "Half-Dwarf",
      "Humanoid",
      "Tiefling",
      "Gnoll",
      "Shelf Mimic",
      "",
      "???",
    ],
  }),
)("%s", (race, spellings) => {
  test.each(spellings)("%j", (text) => {
    expect(readRace(text)).toBe(race);
  });
});

test.each(
  Object.entries({
    human: "Mensch, Humaine, Humana, Humano",
    dwarf: "Zwerg, Zwergin, Hügelzwerg, Naine, Nain des collines, Enana, Anã, Anão, Anao",
    elf: "Elfe, Elfin, Waldelf, Elbin, Elfa, Alto elfo, Elfo de la Tierra Media",
    gnome: "Gnom, Gnomin, Felsengnom, Gnomo, Gnoma",
    halfling: "Halbling, Halblingin, Halfeline, Mediano, Mediana, Pequenina",
    "half-elf": "Halb-Elf, Halbelfin, demi-elfe, Semielfa, Medio elfo, Meio-elfa",
    "half-orc": "Halbork, Halborkin, Demi-orque, Semiorco, Meio-orc",
    other: "Halboger, Demi-ogre, Orco, Nainsook, Banana, Elfenbein",
  }),
)("%s is known in other languages", (race, spellings) => {
  expect(spellings.split(", ").filter((text) => readRace(text) !== race)).toEqual([]);
});

test.each([
  ["Halflng", "halfling"],
  ["Haflng", "halfling"],
  ["Stout Halfing", "halfling"],
  ["Dwraf", "dwarf"],
  ["Hill Dwrff", "dwarf"],
  ["Efl", "elf"],
  ["Half-Efl", "half-elf"],
  ["Half Orx", "half-orc"],
  ["Humn", "human"],
  ["Gnmoe", "gnome"],
  ["Zwreg", "dwarf"],
])("%s is likely %s", (text, race) => expect(likelyRace(text)).toBe(race));

test("a race that is spelt well, or is another people, is no misspelling", () => {
  const texts =
    "Elf,Halfling,Orc,Gnoll,Goblin,Kobold,Half-Ogre,Half-Giant,Tiefling,Dragonborn,Humanoid,Breggle,Kelt,Troll,";
  expect(texts.split(",").filter(likelyRace)).toEqual([]);
});

import { describe, expect, test } from "vitest";
import { readRace } from "../../src/rules/race.js";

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

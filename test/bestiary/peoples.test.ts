import { expect, test } from "vitest";
import { natureOf } from "./support.js";

test.each([
  [{ name: "Grishnak (traitor)", actorName: "Orc" }, "orcs"],
  [{ name: "Goblin", actorName: "Orc" }, "orcs"],
  [{ name: "Hobgoblin Captain 2" }, "hobgoblins"],
  [{ name: "Half-orc Guard" }, "orcs"],
  [{ name: "Old Tom", race: "dwarf" }, "dwarves"],
  [{ name: "Wolf", creatureType: "humanoid elf" }, "elves"],
  [{ name: "Ogre", creatureType: "giant" }, "ogres"],
  [{ name: "Pirate" }, "humans"],
  [{ name: "Bandit", creatureType: "humanoid any race" }, "humans"],
  [{ name: "Zwergin" }, "dwarves"],
  [{ name: "Roi des gobelins" }, "goblins"],
  [{ name: "Hombres lagarto" }, "lizardfolk"],
  [{ name: "Elfa arqueira" }, "elves"],
])("%j is of the %s", (given, people) => expect(natureOf(given).people).toBe(people));

test.each([
  { name: "Guard", actorName: "Doppelganger" },
  { name: "Wererat Bandit" },
  { name: "Bandit", creatureType: "humanoid human, shapechanger" },
  { name: "Goblin Dog" },
  { name: "Orc Zombie" },
  { name: "Xvart" },
  { name: "Tiefling Guard" },
  { name: "Guard", race: "Zzyzx" },
  { name: "Guard", size: "small" },
  { name: "Raven", creatureType: "humanoid" },
])("%j is of no listed people", (given) => expect(natureOf(given).people).toBeUndefined());

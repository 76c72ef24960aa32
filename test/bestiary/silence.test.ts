import { expect, test } from "vitest";
import { natureOf } from "./support.js";

test.each([
  ...[
    "Skeleton",
    "Skeletons",
    "Skeleton2",
    "skeleton_03",
    "Skeleton Archer",
    "Skeletal Horse",
    "Ogre Zombie",
  ],
  ...["Pack of Ghouls", "Ghast", "Barrow-wight", "Wraith (4)", "Mummies", "Spectre", "Specter", "Liches"],
  ...["Vampire", "Vampire Spawn", "Vampire, Eastern", "Zombie Bat", "Banshee", "Ghost", "Ghost of Sir Hal"],
  ...["Shadow", "Shadows", "Shadow 3", "Shadow (2)", "Shadow(2)", "Shadow B", "Shadow II", "Shadow, Greater"],
  ...["Lich", "Demilich", "Dracolich", "Ghost Lord", "Zombie Vampire Hunter", "Ghoul Vampire Bat"],
  ...["Bugbear Zombie", "Orc (zombie)", "Mummy Priest"],
  ...["Shambling Corpse", "Raised Corpse", "Cadaver", "Crawling Claw", "Goblin Corpse", "Drowned Sailor"],
  ...["Ghost Dwarf", "Ghost Wolf", "Phantom Knight", "Zombie Fungus", "Vampire Mummy", "Lost Soul"],
  ...["Schlurfende Leiche", "Cadavre ambulant", "Caballo de guerra esqueleto", "Garra rastejante"],
  ...["Skelettkrieger", "Untoter Ritter", "Vampirin", "Der Schatten", "Mumien"],
  ...["Squelettes", "Morts-vivants", "Chasseur zombi", "L'ombre", "Ame en peine"],
  ...["Esqueleto arquero", "Vampira", "No muertos", "Múmias", "Zumbi", "Carniçais", "Mortos-vivos"],
])("%s is undead", (name) => expect(natureOf({ name }).silent).toBe("undead"));

test.each(["Bugbear", "Bugbears", "Bugbear Chieftain", "Grottenschrat", "Gobelours", "Osgo"])(
  "%s is a bugbear",
  (name) => expect(natureOf({ name }).silent).toBe("bugbear"),
);

test.each([
  ...[
    "Shadow Mastiff",
    "Mastiff, Shadow",
    "Vampire Bat",
    "Vampire Bats 2",
    "Bat, Giant Vampire",
    "Vampire Rose",
  ],
  ...[
    "Vampire Hunter",
    "Ghost Spider",
    "Priest of Shadows",
    "Lord of the Shadows",
    "Shadow Dancer",
    "Shadow Zzyzx",
  ],
  ...["Skeleton Key", "Ghoul Slayer", "Bugbear Hunter", "Bugbears Slayer", "Vampire's Butler"],
  ...["Phantom Fungus", "Vampire Grass", "Vampire Squid", "Ghost Crab", "Hongo fantasma", "Vampirpilz"],
  ...["Corpse Flower", "Corpse Thief", "Orc Skull Crusher", "Carcass Crawler"],
  ...["Dwight", "Lichen", "Ghastly Ogre", "Orc", ""],
  ...["Vampirjäger", "Vampirfledermaus", "Schattenwolf", "Königliche Wache", "Gefährlich"],
  ...["Chasseur de vampires", "Chauve-souris vampire géante", "Cazadora de vampiros", "Mastín sombra"],
  ...["Murciélago vampiro", "Caçador de vampiros", "Morcego-vampiro"],
])("%j can be heard", (name) => expect(natureOf({ name }).silent).toBeUndefined());

test.each([
  "undead shapechanger",
  "undead, enchanted",
  "humanoid undead",
  "untot",
  "mort-vivant",
  "no muerto",
  "morto-vivo",
])("the type %j is undead", (creatureType) =>
  expect(natureOf({ name: "Count Orlo", creatureType }).silent).toBe("undead"),
);

test.each([
  [{ name: "Ghost", creatureType: "beast" }, undefined],
  [{ name: "Skeleton", creatureType: "construct" }, undefined],
  [{ name: "Skeleton", creatureType: "monster" }, "undead"],
  [{ name: "Skeleton", creatureType: "enchanted" }, "undead"],
  [{ name: "Steve", actorName: "Zombie" }, "undead"],
  [{ name: "Zombie", actorName: "Commoner" }, "undead"],
  [{ name: "Steve", creatureType: "humanoid bugbear" }, "bugbear"],
  [{ name: "Bugbear", creatureType: "humanoid goblinoid" }, "bugbear"],
])("a real type outranks a name, and either name counts: %j", (given, silent) =>
  expect(natureOf(given).silent).toBe(silent),
);

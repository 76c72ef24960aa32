import { describe, expect, test } from "vitest";
import { bestiaryOf } from "../../src/bestiary/bestiary.js";
import { natureOf, vocabularies } from "./support.js";

const examples = {
  English: {
    skittering: [
      "Giant Rats",
      "giant shrew",
      "Shrew, Giant",
      "Wererat",
      "Wolf Spider",
      "Killer Ant Queen",
      "Swarm",
    ],
    wings: ["Bat, Giant", "Bat, Vampire", "Swarm of Bats", "Harpies", "Roc (Small)"],
    slithering: ["Swarm of Poisonous Snakes", "Purple Worm (11hd)"],
    splashing: ["Giant Toad", "Octopus, Giant", "Bull Shark", "Devilfish", "Elemental, Water (Lesser)"],
    hooves: ["Warhorse", "Night-Mare", "Skeletal Horse"],
    beasts: ["Owl Bear", "Wolves", "Giant Weasel", "Shadow Mastiff", "Baby Dragon", "Wizard's Cat"],
    hissing: ["LIZARDMEN", "Lizard Men", "Red Dragon Wyrmling", "Ghoul"],
    guttural: ["Orc II", "Orc (3)", "Orc B", "Guard (orc)", "Gnoll Hunter", "Orc, Servant of the Eye"],
    chatter: ["Goblin Wolf Rider", "King of the Goblins"],
    voices: [
      "Pirate",
      "Rat Catcher",
      "Dragon Cultist",
      "Dragon Slayer",
      "Priest of the Spider",
      "Dragon's Servant",
    ],
    huge: [
      "Hill Giant",
      "Giant, Frost",
      "Fire Giant Dreadnought",
      "Giant Warrior",
      "Adult Black Dragon (6HD)",
    ],
    clanking: ["Skeleton", "Statue, Living", "Animated Table", "Dragon Golem"],
    eerie: ["Barbed Devil", "Ogre Zombie", "Undead Knight", "Will-o’-the-wisp"],
    unknown: ["Combatant Zzyzx", "Giant Zzyzx", "Dwight", "Monster", ""],
  },
  German: {
    skittering: ["Riesenratte", "Werratten", "Riesenwolfsspinne"],
    beasts: ["Höhlenbär", "Hoehlenbaer", "Hohlenbar", "Wölfin", "Schattenwolf"],
    voices: ["Furchtbarer Zauberer", "Zwergin", "Wolfsreiter"],
    guttural: ["Orkhäuptling"],
    slithering: ["Wächternaga"],
    huge: ["Hügelriese", "Riesin", "Roter Drache"],
  },
  French: {
    beasts: ["Loup-garou", "Loups-garous", "Molosse infernal"],
    hissing: ["Homme-lézard", "hommes-lezards"],
    skittering: ["Araignées géantes", "Araignée-loup", "Nuée de rats"],
    voices: ["Chasseuse de dragons", "Naine"],
    clanking: ["Golem de chair", "Golem de zzyzx", "Squelette de minotaure"],
    huge: ["Géante du feu", "Le géant"],
    unknown: ["Zzyzx géant"],
  },
  Spanish: {
    skittering: ["Rata gigante", "Ratas gigantes", "Araña lobo", "arana"],
    wings: ["Enjambre de murciélagos"],
    guttural: ["Guerrera orca", "Jefe de los orcos"],
    voices: ["Ladrona", "Cazador de osos"],
    huge: ["Gigante de las colinas"],
  },
  Portuguese: {
    beasts: ["Cães", "Urso-coruja", "Leoa"],
    hissing: ["Homens-lagarto"],
    voices: ["Anões", "Feiticeira"],
    splashing: ["Tubarões"],
    huge: ["Dragões", "Gigante das Nuvens"],
  },
};

describe.each(Object.entries(examples))("in %s", (_, bySound) => {
  const cases = Object.entries(bySound).flatMap(([sound, names]) => names.map((name) => [name, sound]));
  test.each(cases)("%j is heard as %s", (name, sound) => expect(natureOf({ name }).sound).toBe(sound));
});

test.each([
  [{ name: "Steve", actorName: "Goblin" }, "chatter"],
  [{ name: "Guard", actorName: "Orc" }, "guttural"],
  [{ name: "Goblin", actorName: "Orc" }, "chatter"],
  [{ name: "Fido", creatureType: "beast" }, "beasts"],
  [{ name: "Knight", creatureType: "construct" }, "clanking"],
  [{ name: "Giant Weasel", creatureType: "beast" }, "beasts"],
  [{ name: "Orc Guard 2", creatureType: "humanoid" }, "guttural"],
  [{ name: "Raven", creatureType: "humanoid" }, "voices"],
  [{ name: "Wolf", race: "Elf" }, "voices"],
  [{ name: "Vampire", creatureType: "humanoid" }, "voices"],
  [{ name: "Wererat", creatureType: "humanoid human, shapechanger" }, "skittering"],
  [{ name: "Knight", creatureType: "undead" }, "eerie"],
  [{ name: "Zzyzx", creatureType: "swarm of tiny beasts" }, "skittering"],
  [{ name: "Brigand", size: "small" }, "chatter"],
  [{ name: "Dwarf", size: "small" }, "voices"],
  [{ name: "Dragon", size: "tiny" }, "beasts"],
  [{ name: "Giant Ape", size: "huge" }, "huge"],
  [{ name: "Zzyzx", size: "huge" }, "huge"],
  [{ name: "Giant Snake", size: "huge" }, "slithering"],
  [{ name: "Roc", size: "huge" }, "wings"],
])("the sheet fills in: %j", (given, sound) => expect(natureOf(given).sound).toBe(sound));

test.each([
  [{ name: "Shrew" }, "tiny"],
  [{ name: "Shrew, Giant" }, "small"],
  [{ name: "Riesenratte" }, "small"],
  [{ name: "Giant Bear" }, "large"],
  [{ name: "Small Wolf" }, "small"],
  [{ name: "Tiny Rat" }, "tiny"],
  [{ name: "Hill Giant" }, "huge"],
  [{ name: "Pirate" }, "medium"],
  [{ name: "Rat", size: "large" }, "large"],
  [{ name: "Zzyzx" }, undefined],
])("the size of %j is %s", (given, size) => expect(natureOf(given).size).toBe(size));

test("a swarm is noticed", () => {
  for (const name of ["Swarm of Bats", "Rattenschwarm", "Essaim de guêpes"])
    expect(natureOf({ name }).swarm).toBe(true);
  expect(natureOf({ name: "Bats" }).swarm).toBeUndefined();
});

test("the interface's language breaks a tie, and no more", () => {
  expect(natureOf({ name: "Lemur" }).sound).toBe("beasts");
  expect(natureOf({ name: "Lemur", language: "es" }).sound).toBe("oozing");
  expect(natureOf({ name: "Bar", language: "ja" }).known).toBe(false);
  expect(natureOf({ name: "Bar", language: "de" }).sound).toBe("beasts");
  expect(natureOf({ name: "Bär", language: "en" }).sound).toBe("beasts");
  expect(natureOf({ name: "Wolf Spider", language: "fr" }).sound).toBe("skittering");
});

test("a vocabulary that did not load costs only its own words", () => {
  expect(bestiaryOf({ de: vocabularies.de })({ name: "Riesenratte" }).sound).toBe("skittering");
  expect(bestiaryOf({})({ name: "Orc" })).toEqual({ sound: "unknown", known: false });
});

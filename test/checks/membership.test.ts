import { describe, expect, test } from "vitest";
import { isAnimal, isOfParty } from "../../src/checks/characters/membership.js";
import { isFlaggedAnimal } from "../../src/foundry/snapshot/animal-flags.js";

describe("who is of the party", () => {
  const unowned = { actorType: "character", disposition: "friendly", linked: true };
  const henchman = { actorType: "npc", ownedByPlayer: true, disposition: "other" };

  test.each([
    ["a friendly character that nobody owns", unowned, true],
    ["the same, where the system calls it a Player", { ...unowned, actorType: "Player" }, true],
    ["a hidden captive", { ...unowned, hidden: true }, false],
    ["a hidden character that a player owns", { ...unowned, hidden: true, ownedByPlayer: true }, true],
    ["a neutral character that nobody owns", { ...unowned, disposition: "other" }, false],
    ["a friendly innkeeper", { ...unowned, actorType: "npc" }, false],
    ["a friendly party token", { ...unowned, actorType: "group", group: true }, true],
    ["a hidden band of allies", { ...unowned, actorType: "group", group: true, hidden: true }, false],
    ["a player's henchman", henchman, true],
    ["a foe given to the players to loot", { ...henchman, disposition: "hostile" }, false],
    [
      "a linked henchman whose token was left hostile",
      { ...henchman, disposition: "hostile", linked: true },
      true,
    ],
  ])("%s", (_, standing, party) => expect(Boolean(isOfParty(standing))).toBe(party));
});

describe("which of the party are its animals", () => {
  const named = (name, more = {}) => ({ actorType: "monster", name, actorName: name, ...more });

  test.each([
    ...["Riding Horse", "Horse, War", "Pack Mule", "Guard Dog", "Owl", "Giant Lizard", "Elephant"].map(
      (name) => named(name),
    ),
    ...["Maultier", "Cheval de guerre", "Perro", "Cavalo"].map((name) => named(name)),
    ...["Supply Wagon", "Spiritual Weapon", "Summoned Warrior", "Fire Elemental"].map((name) => named(name)),
    named("Duchess", { actorName: "Mule" }),
    named("Goblin", { creatureType: "beast" }),
    named("Zzyzx", { creatureType: "elemental" }),
    named("Zzyzx", { actorType: "familiar" }),
    named("Berserker", { flagged: true, creatureType: "humanoid" }),
  ])("%j is one", (companion) => expect(isAnimal(companion)).toBe(true));

  test.each([
    ...["Torchbearer", "Zzyzx", "Wolfgang", "Tom Bell", "Raven the Thief", "Wolf Rider"].map((name) =>
      named(name),
    ),
    ...["Lizardman", "Hill Giant", "Werewolf", "Zentaur"].map((name) => named(name)),
    named("Centaur", { creatureType: "monstrosity" }),
    named("Wolf", { actorName: "Bandit" }),
    named("Wolf", { creatureType: "humanoid" }),
    named("Raven", { race: "elf" }),
    named("Wolf", { actorType: "character", creatureType: "beast", flagged: true }),
    named("Wolf", { played: true, flagged: true }),
  ])("%j is not", (companion) => expect(isAnimal(companion)).toBe(false));
});

describe("what systems and modules mark", () => {
  const rideable = (flags) => ({ flags: { Rideable: flags } });
  const riders = {
    knight: rideable({ RidingFlag: true }),
    cat: rideable({ RidingFlag: true, FamiliarRidingFlag: true }),
    foe: rideable({ RidingFlag: true, GrappledFlag: true }),
  };

  test.each([
    ["a dnd5e summons", { flags: { dnd5e: { summon: { level: 2 } } } }, {}, true],
    ["a pf2e summons", { system: { traits: { value: ["fey", "summoned"] } } }, {}, true],
    ["a pf2e human", { system: { traits: { value: ["human", "humanoid"] } } }, {}, false],
    ["a token from Foundry Summons", {}, { flags: { "foundry-summons": { scrollingText: true } } }, true],
    ["what is ridden", {}, rideable({ RidersFlag: ["cat", "knight"] }), true],
    ["what merely may be ridden", {}, rideable({ issetRideableFlag: true, RidersFlag: [] }), false],
    ["who carries a familiar and holds a foe", {}, rideable({ RidersFlag: ["cat", "foe"] }), false],
    ["what a deleted token rode", {}, rideable({ RidersFlag: ["gone"] }), false],
    ["a rider", {}, riders.knight, false],
  ])("%s", (_, actor, token, flagged) =>
    expect(isFlaggedAnimal(actor, token, (id) => riders[id])).toBe(flagged),
  );
});

import { expect, test } from "vitest";
import { actorRole, membersOf, readActor } from "../../src/systems/index.js";
import { live, stored } from "./fixtures.js";

test.each([
  ["creature", "character npc monster enemy creature gcsCharacter Player NPC Adventurer Creature unit"],
  ["creature", "trapper traitor blight lightbringer treasureHunter"],
  ["group", "group party"],
  ["object", "vehicle timeMachine siegeEngine stronghold lootable gcsLoot container encounter _template"],
  ["object", "Light itemToken treasure Trait faction object loot"],
])("the role of a %s goes by its type", (role, types) => {
  expect(types.split(" ").filter((type) => actorRole(type) !== role)).toEqual([]);
});

test.each([
  ["petrified", "petrified"],
  ["paralysis", "paralysed"],
  ["paralyzed", "paralysed"],
  ["paralysed", "paralysed"],
])("the status %s is %s", (status, condition) => {
  expect(readActor("homebrew", live({}, [], [status])).conditions).toEqual([condition]);
});

test.each([
  [{ hp: { value: 0, max: 5 } }, true],
  [{ HP: { value: -3, max: "11" } }, true],
  [{ hitPoints: { value: "0", max: 8 } }, true],
  [{ attributes: { hp: { value: 0, max: 13 } } }, true],
  [{ health: { hp: { value: 0, max: 13 } } }, true],
  [{ health: { value: 0, max: 10 } }, true],
  [{ hp: { value: 1, max: 5 } }, false],
  [{ hp: { value: 0, max: 0 } }, false],
  [{ hp: { value: 0 } }, false],
  [{ hp: { value: null, max: 5 } }, false],
  [{ hp: { value: "", max: 5 } }, false],
  [{ hp: { value: 4, max: 5 }, health: { value: 0, max: 10 } }, false],
])("with %j, being down is %s", (system, down) => {
  for (const actor of [stored(system), live(system)])
    expect(readActor("homebrew", actor).conditions).toEqual(down ? ["down"] : []);
});

test.each([
  ["Undead", "undead"],
  ["Mindless, undead", "undead"],
  ["Undead (Skeleton)", "undead"],
  ["Undead Hunter", undefined],
  ["Bane of the Undead", undefined],
  ["Corporal", undefined],
])("the GURPS title %j gives the creature type %s", (title, creatureType) => {
  expect(readActor("gurps", stored({ traits: { title } })).creatureType).toBe(creatureType);
});

test.each([
  ["5e, stored", { members: [{ actor: "ann" }, { actor: "bob" }, { actor: "ann" }] }, ["ann", "bob"]],
  ["5e, live", { members: [{ actor: { id: "ann" } }, { actor: null }] }, ["ann"]],
  ["5e, of old", { members: new Set(["ann"]) }, ["ann"]],
  [
    "Palladium",
    { members: { pcs: ["Actor.ann"], npcs: ["Actor.bob"], vehicles: ["Actor.van"] } },
    ["ann", "bob"],
  ],
  ["UUIDs in records", { details: { members: [{ uuid: "Actor.ann" }] } }, ["ann"]],
  ["an empty group", { members: [] }, []],
  ["no list", {}, undefined],
  ["a head count", { members: 4 }, undefined],
  ["an unknown form", { members: [{ who: "ann" }] }, undefined],
])("a group's members: %s", (_, system, ids) => {
  expect(membersOf(live(system))).toEqual(ids);
});

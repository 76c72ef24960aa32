import { expect, test } from "vitest";
import { natureOf } from "./support.js";

test.each([
  ...["Owl", "Giant Spider", "Python", "Riding Horse", "Guard Dog", "Shark"].map((name) => [name, "animal"]),
  ["Supply Wagon", "vehicle"],
  ["Spiritual Weapon", "summoned"],
  ["Summoned Wolf", "summoned"],
  ...["Centaur", "Werewolf", "Raven the Thief", "Orc", "Zzyzx"].map((name) => [name, undefined]),
])("what a party keeps %s as: %s", (name, keptAs) => {
  expect(natureOf({ name }).keptAs).toBe(keptAs);
});

test("the type comes before the actor's name, and that before the token's", () => {
  expect(natureOf({ name: "Duchess", creatureType: "beast" }).keptAs).toBe("animal");
  expect(natureOf({ name: "Duchess", actorName: "Mule" }).keptAs).toBe("animal");
  expect(natureOf({ name: "Wolf", actorName: "Guard" }).keptAs).toBeUndefined();
  expect(natureOf({ name: "Wolf", creatureType: "humanoid" }).keptAs).toBeUndefined();
  expect(natureOf({ name: "Nessus", actorName: "Centaur", creatureType: "beast" }).keptAs).toBeUndefined();
});

import { expect, test } from "vitest";
import { natureOf } from "./support.js";

test.each([
  "Bear",
  "Cave Troll",
  "Guard 2",
  "Living Statue",
  "Shambling Corpse",
  "Monster",
  "Swarm",
  "Orc (door)",
  "Rata gigante",
])("%s suggests a creature", (name) => expect(natureOf({ name }).known).toBe(true));

test.each([
  ...[
    "window",
    "Campfire",
    "Statue",
    "Dragon Hoard",
    "Bear trap",
    "Tomb of the Vampire",
    "Corpse",
    "Pile of Bones",
    "Wagon",
    "Crowbar",
    "Steve",
    "",
  ],
  ...["Drachenhort", "Bärenfalle", "Piège à ours", "Estatua de dragón", "Armadilha de urso"],
])("%j does not", (name) => expect(natureOf({ name }).known).toBe(false));

test("only the token's name counts", () =>
  expect(natureOf({ name: "Steve", actorName: "Orc" }).known).toBe(false));

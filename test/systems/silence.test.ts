import { expect, test } from "vitest";
import { silentByNature } from "../../src/systems/index.js";

const silent = (name) => silentByNature(name, { character: {}, conditions: [] });

test.each([
  "Lich",
  "Demilich",
  "Dracolich",
  "Ghost Lord",
  "Shadow(2)",
  "Zombie Vampire Hunter",
  "Ghoul Vampire Bat",
])("%s is undead", (name) => expect(silent(name)).toBe("undead"));

test.each([
  "Skeleton Key",
  "Ghoul Slayer",
  "Vampire Rose",
  "Lord of the Shadows",
  "Bugbear Hunter",
  "Bugbears Slayer",
])("%s can be heard", (name) => expect(silent(name)).toBeUndefined());

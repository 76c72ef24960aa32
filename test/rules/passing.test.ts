import { expect, test } from "vitest";
import { fieldsInForce, ruleSetIds, ruleSets } from "../../src/rules/catalogue.js";
import { chanceOf, rollSpecOf } from "../../src/rules/engine.js";
import { derive } from "../../src/rules/index.js";
import { passingChance, passingRules } from "../../src/rules/passing.js";

const specOf = (character) =>
  rollSpecOf(passingRules, { task: "notice", character, situation: {}, modifiers: [] });

test.each([
  [{ race: "elf" }, 1],
  [{ race: "half-elf" }, 1],
  [{ race: "dwarf" }, 0],
  [{}, 0],
  [{ race: "elf", passing: 0 }, 0],
  [{ race: "human", passing: 4 }, 4],
])("%j notices a door in passing on %i in 6", (character, inSix) => {
  expect(passingChance(character)).toBe(inSix);
  expect(specOf(character).dice).toEqual([6]);
  expect(chanceOf(specOf(character))).toBe(inSix / 6);
});

test("the blind notice nothing", () => {
  expect(chanceOf(specOf({ passing: 6, blind: true }))).toBe(0);
});

test("the gift is on by default under AD&D and Perception", () => {
  expect(ruleSetIds.filter((id) => ruleSets[id].passingDoors)).toEqual(["adnd1e", "adnd2e", "perception"]);
});

test.each(ruleSetIds)("under %s a GM may give a chance from 0 to 6", (id) => {
  expect(fieldsInForce(id).find(({ path }) => path === "passing")).toMatchObject({ access: "gm" });
  expect(() => derive(id, { passing: 7 })).toThrow("character.passing must be a whole number from 0 to 6");
});

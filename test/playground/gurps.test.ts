import { expect, test } from "vitest";
import { withDerivedLevels } from "../../playground/seat/gurps.js";

test("a live attribute is the imported one, and the stored data stays stale", () => {
  const attributes = {
    IQ: { import: 12, value: 10 },
    HT: { import: "13", value: 10 },
    DX: { importedValue: 14 },
    ST: { value: 9 },
  };
  expect(withDerivedLevels({ attributes }).attributes).toMatchObject({
    IQ: { value: 12 },
    HT: { value: 13 },
    DX: { value: 14 },
    ST: { value: 9 },
  });
  expect(attributes.IQ.value).toBe(10);
});

test("a skill gets its level, inside a container too", () => {
  const skills = { "00000": { import: "", contains: { "00000": { name: "Stealth", import: "14" } } } };
  expect(withDerivedLevels({ skills })).toEqual({
    skills: { "00000": { import: "", contains: { "00000": { name: "Stealth", import: "14", level: 14 } } } },
  });
});

test("another system's data passes unchanged", () => {
  const system = { attributes: { hp: { value: 3 }, spellcasting: "int" }, skills: null };
  expect(withDerivedLevels(system)).toEqual(system);
});

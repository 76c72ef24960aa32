import { expect, test } from "vitest";
import { chance, derive } from "../../src/rules/index.js";
import { readData } from "./folder.js";

/** The worked examples lie beside the data folder, and may be missing even when it is there. */
function readExamples() {
  try {
    return readData("..", "rules", "examples.json");
  } catch (error) {
    if (error.code === "ENOENT") return undefined;
    throw error;
  }
}

const examples = readExamples();

test.skipIf(!examples)("every entry of rules/examples.json is either a check or a sheet", () => {
  expect(examples).not.toHaveLength(0);
  expect(examples.filter(({ check, derived }) => !check === !derived)).toEqual([]);
});

for (const example of examples ?? []) {
  if (example.check)
    test(`chance: ${example.name}`, () => {
      expect(chance(example.check)).toBeCloseTo(example.chance, 8);
    });
  else
    test(`derive: ${example.name}`, () => {
      expect(derive(example.rules, example.character)).toEqual({ problems: [], ...example.derived });
    });
}

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../../module.json";

const { minimum } = manifest.compatibility;

// Earlier builds can double or lose a card that is updated just after it is made, or cannot scroll a tile's form.
test("the module needs Foundry 13.350", () => {
  expect(minimum).toBe("13.350");
});

test("the README names that version", () => {
  expect(readFileSync("README.md", "utf8")).toContain(minimum);
});

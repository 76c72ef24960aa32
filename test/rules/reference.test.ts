import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ruleTables, withTables } from "../../tools/rule-tables.js";

const reference = readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8");
const unpadded = (markdown) => markdown.replace(/\r/g, "").replace(/ +/g, " ").replace(/-{3,}/g, "---");

test("the tables in docs/rules.md are those of the code", () => {
  expect(unpadded(reference)).toBe(unpadded(withTables(reference)));
});

test("every table appears once", () => {
  const names = [...reference.matchAll(/<!-- table: (\S+) -->/g)].map(([, name]) => name);
  expect(names.sort()).toEqual(Object.keys(ruleTables).sort());
});

test("the sections are the journal's pages, which a relative link would not survive", () => {
  const sections = [
    "Every rule set",
    "Searching ground",
    "Hearing",
    "Passing a hidden door",
    "AD&D 1e listening",
    "AD&D 2e listening",
    "AD&D searching",
    "Perception score",
    "Palladium perception",
    "GURPS Senses",
    "GURPS fourth edition",
    "X-in-6",
  ];
  // A new rule set brings a section of its own.
  expect(reference.match(/(?<=^## ).+/gm).filter((title) => sections.includes(title))).toEqual(sections);
  expect(reference).not.toMatch(/\]\((?!https:)/);
});

test("withTables replaces what lies between the markers, and nothing else", () => {
  const page = (body) => `Before\n\n<!-- table: gurps-costs -->${body}<!-- /table -->\n\nAfter\n`;
  expect(withTables(page("\nstale\n"))).toBe(page(`\n\n${ruleTables["gurps-costs"]}\n\n`));
});

test("withTables refuses an unknown table, and a marker left open", () => {
  expect(() => withTables("<!-- table: loot --><!-- /table -->")).toThrow("loot");
  expect(() =>
    withTables("<!-- table: gurps-costs -->\nProse\n<!-- table: adnd1e-races --><!-- /table -->"),
  ).toThrow("gurps-costs");
});

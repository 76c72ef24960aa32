import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import english from "../lang/en.json";
import { soundKinds } from "../src/checks/listen/sounds.js";
import { characterFields, ruleSetIds, ruleSets } from "../src/rules/catalogue.js";
import { valueAt } from "../src/rules/values.js";

const sources = ["src", "templates"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((path) => /\.(ts|hbs)$/.test(path))
  .map((path) => readFileSync(path, "utf8"))
  .join();

const keysIn = (node, path) =>
  typeof node === "string"
    ? [path]
    : Object.entries(node).flatMap(([key, child]) => keysIn(child, `${path}.${key}`));

const lacking = (keys) => keys.filter((key) => typeof valueAt(english.KEENEARS, key) !== "string");

test("every key that the code spells out has a string", () => {
  const keys = [...sources.matchAll(/"KEENEARS\.([\w.]*\w)"/g)].map(([, key]) => key);
  // Foundry adds the rest of the region's keys itself.
  expect(lacking(keys)).toEqual(["Region"]);
  expect(lacking([...sources.matchAll(/\bterm\("(\w+)"/g)].map(([, name]) => `Term.${name}`))).toEqual([]);
});

test("whatever a rule set declares has a string", () => {
  const sets = Object.values(ruleSets);
  const fields = [
    ...characterFields,
    ...sets.flatMap(({ tasks }) => Object.values(tasks).flatMap(({ inputs = [] }) => inputs)),
  ];
  expect(
    lacking([
      ...ruleSetIds.map((id) => `Rules.${id}`),
      ...fields.flatMap(({ path, choices = [] }) => [
        `Field.${path}`,
        ...choices.map((choice) => `Choice.${path}.${choice}`),
      ]),
      ...sets.flatMap(({ figures }) => figures.map(({ key }) => `Derived.${key}`)),
      ...soundKinds.flatMap((kind) => [`Clue.${kind}`, `Answer.nature.${kind}`]),
    ]),
  ).toEqual([]);
});

test("no string is left over", () => {
  const unused = keysIn(english.KEENEARS, "KEENEARS").filter((key) => {
    const prefixes = [...key.matchAll(/\./g)].slice(1).map(({ index }) => key.slice(0, index + 1));
    const built = prefixes.some(
      (prefix) => sources.includes(`${prefix}\${`) || sources.includes(`${prefix}"`),
    );
    return !built && !sources.includes(`${key}"`) && !/\.(Region\.|\w+\.tool$)/.test(key);
  });
  expect(unused).toEqual([]);
});

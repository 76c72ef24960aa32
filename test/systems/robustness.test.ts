import fc from "fast-check";
import { expect, test } from "vitest";
import { characterFields } from "../../src/rules/catalogue.js";
import { percentage } from "../../src/rules/field.js";
import { nest, readValues } from "../../src/rules/values.js";
import { readActor } from "../../src/systems/index.js";
import { timesUsualRuns } from "../runs.js";
import { samples, stored, systemIds } from "./fixtures.js";

function expectValid(id, actor, paths) {
  const reading = readActor(id, actor, paths);
  const { accepted, rejected } = readValues(characterFields, reading.character);
  expect(rejected).toEqual([]);
  expect(reading.character).toStrictEqual(nest(accepted));
  expect(readValues([percentage("stealth")], reading).rejected).toEqual([]);
  expect(Object.values(reading)).not.toContain(undefined);
}

const fail = () => {
  throw new Error("broken");
};
/** Throws at every name. Symbols are spared because fast-check probes its values with one. */
const trap = (_, key) => (typeof key === "symbol" ? undefined : fail());
const hostile = new Proxy({}, { get: trap, has: trap, ownKeys: fail, getPrototypeOf: fail });

const anything = fc.oneof(
  fc.anything({ withMap: true, withSet: true, withBigInt: true, withNullPrototype: true, maxDepth: 2 }),
  fc.integer({ min: -300, max: 300 }),
  fc.constantFrom(Symbol("odd"), fail, hostile, -0, "", null),
);

const pathsIn = (data) =>
  typeof data === "object" && data
    ? Object.entries(data).flatMap(([key, value]) => [[key], ...pathsIn(value).map((path) => [key, ...path])])
    : [];

test("arbitrary data gives a valid reading", () => {
  const actor = fc.record({
    name: fc.string(),
    type: fc.string(),
    system: anything,
    items: fc.array(anything),
    statuses: fc.array(fc.string()),
    live: fc.boolean(),
  });
  const paths = fc.dictionary(fc.constantFrom(...characterFields.map(({ path }) => path)), fc.string());
  fc.assert(fc.property(fc.constantFrom("homebrew", ...systemIds), actor, paths, expectValid));
});

test.each(samples)("$title gives a valid reading with any part replaced", ({ id, system, items }) => {
  const places = pathsIn({ system, items });
  const typed = { int: "abilities.int", race: "details", stealth: "attributes.IQ", creatureType: "traits" };
  fc.assert(
    fc.property(fc.constantFrom(...places), anything, fc.boolean(), (path, value, live) => {
      const actor = { ...structuredClone(stored(system, items)), live };
      path.slice(0, -1).reduce((node, key) => node[key], actor)[path.at(-1)] = value;
      expectValid(id, actor, typed);
    }),
    timesUsualRuns(3),
  );
});

test("cyclic, very deep and endless lists of traits are read", () => {
  const ears = { name: "Acute Hearing 2" };
  const cycle = { name: "Loop", contains: { ears } };
  cycle.contains.again = cycle;
  let deep = {};
  for (let depth = 0; depth < 50_000; depth++) deep = { name: "Box", contains: { deep } };
  const endless = () => Object.defineProperty({}, "contains", { get: () => [endless()] });
  for (const odd of [cycle, deep, endless()]) {
    expect(readActor("gurps", stored({ ads: { odd, ears } })).character.traits).toEqual({ acuteHearing: 2 });
  }
});

test("a getter that throws costs only its own value", () => {
  const abilities = { int: hostile, wis: { value: 9 } };
  expect(readActor("dnd5e", stored({ abilities }, [hostile, null])).character).toStrictEqual({ wis: 9 });
});

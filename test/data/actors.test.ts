import { describe, expect, test } from "vitest";
import { derive } from "../../src/rules/index.js";
import { readActor } from "../../src/systems/index.js";
import { natureOf } from "../bestiary/support.js";
import { absent, expectations, readData } from "./folder.js";

describe("real actors", () => {
  test.skipIf(absent)("are listed", () => expect(expectations("actors")).not.toEqual([]));

  test.each(expectations("actors"))("$file", ({ file, system: systemId, character, silent }) => {
    const { name, type, system, items = [], effects = [] } = readData("actors", file);
    const statuses = effects.filter(({ disabled }) => !disabled).flatMap((effect) => effect.statuses ?? []);
    const reading = readActor(systemId, { name, type, system, items, statuses, live: false });

    // Other fields may be present, but an entry's `traits` are all that the actor has.
    const found = { traits: {}, ...reading.character };
    expect(Object.fromEntries(Object.keys(character).map((key) => [key, found[key]]))).toEqual(character);
    expect(natureOf({ name, creatureType: reading.creatureType }).silent !== undefined).toBe(silent);
  });
});

test.skipIf(absent).each([
  ["alice-wozniak", 13],
  ["gurren-alexander", 10],
])("under GURPS fourth edition, %s has Per and every sense at %i", (file, score) => {
  const { name, type, system, items = [] } = readData("actors", "gurps", `${file}.json`);
  const { character } = readActor("gurps", { name, type, system, items, statuses: [], live: false });
  const senses = { vision: score, hearing: score, tasteSmell: score };
  expect(character).toMatchObject({ per: score, senses });
  expect(derive("gurps4e", character)).toEqual({ per: score, ...senses, problems: [] });
});

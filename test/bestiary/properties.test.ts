import fc from "fast-check";
import { expect, test } from "vitest";
import { soundKinds } from "../../src/bestiary/index.js";
import { sizes, speaks } from "../../src/bestiary/nature.js";
import { entriesOf } from "../../src/bestiary/vocabulary.js";
import { timesUsualRuns } from "../runs.js";
import { natureOf, vocabularies } from "./support.js";

const words = Object.values(vocabularies).flatMap((vocabulary) =>
  entriesOf(vocabulary).map(([word]) => word),
);
const word = fc.nat(words.length - 1).map((index) => words[index]);
const name = fc.array(word, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(" "));
const text = fc.oneof(name, fc.string({ unit: "binary" }), fc.constantFrom("constructor", "__proto__"));

test("any description gives a consistent nature", () => {
  const description = fc.record(
    {
      name: text,
      actorName: text,
      race: text,
      creatureType: text,
      language: text,
      size: fc.constantFrom(...sizes),
    },
    { requiredKeys: ["name"] },
  );
  fc.assert(
    fc.property(description, (given) => {
      const { sound, size, people, silent } = natureOf(given);
      expect(soundKinds).toContain(sound);
      if (given.size) expect(size).toBe(given.size);
      if (people) expect([speaks(sound), silent === "undead"]).toEqual([true, false]);
    }),
    timesUsualRuns(3),
  );
});

test("capitals and a token's number change nothing", () => {
  fc.assert(
    fc.property(name, fc.constantFrom(" 2", " (3)", " II", "_07", " (4 HD)"), (name, number) => {
      expect(natureOf({ name: name.toUpperCase() + number })).toEqual(natureOf({ name }));
    }),
    timesUsualRuns(3),
  );
});

test("nothing past the first 120 characters of a name counts", () => {
  fc.assert(
    fc.property(name, name, (start, rest) => {
      const long = `${start} `.padEnd(120, "7");
      expect(natureOf({ name: `${long} ${rest}` })).toEqual(natureOf({ name: long }));
    }),
    timesUsualRuns(1),
  );
});

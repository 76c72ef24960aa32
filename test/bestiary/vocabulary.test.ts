import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { spellingsOf } from "../../src/bestiary/lexicon.js";
import { entriesOf, vocabularySchema } from "../../src/bestiary/vocabulary.js";
import { files, natureOf, vocabularies } from "./support.js";

describe.each(Object.entries(vocabularies))("vocabulary/%s.json", (language, vocabulary) => {
  const entries = entriesOf(vocabulary);

  test("holds nothing that the schema drops", () => expect(vocabulary).toEqual(files[language]));

  test("gives no word two conflicting meanings", () => {
    const said = new Map();
    const conflicts = [];
    for (const [entry, meaning] of entries)
      for (const words of spellingsOf(entry))
        for (const [property, value] of Object.entries(meaning)) {
          const key = `${words.join("")}: ${property}`;
          if (said.has(key) && said.get(key) !== value) conflicts.push(key);
          said.set(key, value);
        }
    expect(conflicts).toEqual([]);
  });

  test("has every species and kind heard as it is filed", () => {
    const misheard = entries.filter(
      ([name, { sound }]) => sound && natureOf({ name, language }).sound !== sound,
    );
    expect(misheard.map(([name]) => name)).toEqual([]);
  });

  test("gives a sound to its peoples, its undead, its bugbears and its folk", () => {
    const heard = new Set(entries.filter(([, { sound }]) => sound).map(([word]) => word));
    expect(
      entries.filter(([word, { people, silent, folk }]) => (people || silent || folk) && !heard.has(word)),
    ).toEqual([]);
  });
});

test("a misspelt heading is refused", () => {
  expect(v.is(vocabularySchema, { ...files.en, kinds: { wigns: ["bird"] } })).toBe(false);
  expect(v.is(vocabularySchema, { ...files.en, lists: { tardes: ["cook"] } })).toBe(false);
});

import { expect, test } from "vitest";
import { entriesOf } from "../../src/bestiary/vocabulary.js";
import { natureOf, vocabularies } from "./support.js";

const beasts = entriesOf(vocabularies.en).filter(
  ([name, { part }]) =>
    part === "species" && /^[a-z]{3,}$/.test(name) && natureOf({ name }).keptAs === "animal",
);

test("a were-creature sounds like its beast, whatever that is, and is nobody's animal", () => {
  const misread = beasts.filter(([name, { sound }]) => {
    const nature = natureOf({ name: `Were${name}` });
    return nature.sound !== sound || nature.keptAs;
  });
  expect([beasts.length > 500, misread.map(([name]) => name)]).toEqual([true, []]);
});

test.each([
  ["Werebat", "wings"],
  ["Wereshark", "splashing"],
  ["Lycanthrope, Werebat", "wings"],
  ["Komodo Dragon", "hissing"],
  ["Dragón de Komodo", "hissing"],
  ["Giant, Bonegrinder", "huge"],
  ["Urso Pardo", "beasts"],
  ["Coiote", "beasts"],
  ["Ravenous Husk", "eerie"],
  ["Wolfgang", "voices"],
  ["Wolfpack", "beasts"],
  ["Wolfsrudel", "beasts"],
  ["Toadling", "splashing"],
  ["Gloomhawk", "wings"],
  ["Donnerechse", "hissing"],
])("%s is heard as %s", (name, sound) => expect(natureOf({ name }).sound).toBe(sound));

test.each(["Ravenous", "Ravenwood", "Wolfhill", "Dragonetti", "Bonegrinder", "Ceiling"])(
  "there is no creature inside %s",
  (name) => expect(natureOf({ name })).toMatchObject({ sound: "unknown", known: false }),
);

test("a language that knows the noun outweighs one that knows a longer adjective", () =>
  expect(natureOf({ name: "Urso blanco" }).sound).toBe("beasts"));

test("a given name yields to what the sheet says", () => {
  expect(natureOf({ name: "Wolfgang", actorName: "Mastiff" }).sound).toBe("beasts");
  expect(natureOf({ name: "Wolfgang", race: "dwarf" }).people).toBe("dwarves");
});

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import manifest from "../module.json";

const entriesIn = (node, path = "") =>
  typeof node === "string"
    ? [[path.slice(1), node]]
    : Object.entries(node).flatMap(([key, child]) => entriesIn(child, `${path}.${key}`));

const stringsAt = (path) => Object.fromEntries(entriesIn(JSON.parse(readFileSync(path, "utf8"))));

const blanksOf = (strings) =>
  Object.fromEntries(
    Object.entries(strings).map(([key, text]) => [key, (text.match(/{\w+}/g) ?? []).sort()]),
  );

const english = stringsAt("lang/en.json");

test("there are five languages", () => {
  expect(manifest.languages.map(({ lang }) => lang)).toEqual(["en", "de", "fr", "es", "pt-BR"]);
});

describe.each(manifest.languages.slice(1))("$name", ({ lang, path }) => {
  const strings = stringsAt(path);

  test("has English's keys and placeholders, and names its own locale", () => {
    expect(blanksOf(strings)).toEqual(blanksOf(english));
    expect(strings["KEENEARS.Locale"]).toBe(lang);
  });

  test("leaves no string blank, and no sentence in English", () => {
    const untranslated = Object.keys(english).filter(
      (key) => !strings[key]?.trim() || (strings[key] === english[key] && /\w \w+ \w+ \w/.test(english[key])),
    );
    expect(untranslated).toEqual([]);
  });

  test("has hints that are whole sentences, all different", () => {
    const hints = Object.entries(strings).flatMap(([key, text]) =>
      /\.(Sound|Hint)\..*\d$/.test(key) ? [text] : [],
    );
    expect(hints.filter((hint) => !/^[¿¡]?\p{Lu}.*[.!?]$/u.test(hint))).toEqual([]);
    expect(hints.filter((hint, index) => hints.indexOf(hint) !== index)).toEqual([]);
  });
});

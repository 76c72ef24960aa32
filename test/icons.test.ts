import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const textOf = (folder: string) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => /\.(ts|hbs)$/.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"))
    .join("\n");

const allOf = (pattern: RegExp, text: string) => [...text.matchAll(pattern)].map(([, found]) => found);

const text = textOf("src") + textOf("templates");

/** Each is a style and a name, such as "solid/eye". */
const icons = new Set([
  // A class that is written out.
  ...[...text.matchAll(/fa-(solid|regular) fa-([a-z][\w-]*)/g)].map(([, style, name]) => `${style}/${name}`),
  ...[
    // A template's choice between two.
    ...allOf(/fa-{{#if [\w.]+}}(.+?){{\/if}}/g, text).flatMap((choice) => choice.split("{{else}}")),
    // A name that a template completes: a context's `icon`, or one in a table of icons.
    ...allOf(/(?:\bicon:|Icons? =)\s*({[^}]*}|[^,;]*)/g, text).flatMap((value) =>
      allOf(/(?<!== )"([a-z][a-z\d-]*)"/g, value),
    ),
  ].map((name) => `solid/${name}`),
]);

test("icons are found in each of the ways that they are written", () => {
  expect([...icons]).toEqual(
    expect.arrayContaining(["regular/circle", "solid/volume-low", "solid/gavel", "solid/minus", "solid/bed"]),
  );
});

test.each([
  ["6, which v13 has", "@fortawesome/fontawesome-free"],
  ["7, which v14 has", "fontawesome-free-7"],
])("every icon is in the free Font Awesome %s", (_, font) => {
  expect([...icons].filter((icon) => !existsSync(`node_modules/${font}/svgs/${icon}.svg`))).toEqual([]);
});

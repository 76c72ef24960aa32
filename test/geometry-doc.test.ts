import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { pictures } from "../tools/geometry/pictures.js";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

describe("docs/geometry.md", () => {
  const page = read("docs/geometry.md");

  test.each(Object.keys(pictures))("shows %s.svg as the code draws it", async (name) => {
    expect(page).toContain(`(geometry/${name}.svg)`);
    await expect(pictures[name]()).toMatchFileSnapshot(`../docs/geometry/${name}.svg`);
  });

  test("gives each tolerance the value that it has in its file", () => {
    const rows = [...page.matchAll(/^\| `([A-Z_]+)` +\| `([\w/]+\.ts)` +\| `([^`]+)`/gm)];
    expect(rows).toHaveLength(page.match(/^\| `[A-Z_]+` /gm).length);
    for (const [, name, file, value] of rows) {
      expect(read(`src/map/${file}`).match(`const ${name} = (.*);`)?.[1], name).toBe(value);
    }
  });
});

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const templates = readdirSync("templates", { recursive: true }).filter((file) => file.endsWith(".hbs"));

describe.each(templates)("%s", (file) => {
  const source = readFileSync(`templates/${file}`, "utf8");

  test("escapes every value, and looks it up on `this`", () => {
    // Any package's helper beats a bare {{name}}. Old-School Essentials has one called `path`.
    expect(source.match(/{{{|{{(?!this}|else})\w+}}/g)).toBeNull();
  });

  test("leaves every decision to its context", () => {
    expect(source.match(/\((eq|ne|gt|lt|and|or|not|concat) /g)).toBeNull();
  });
});

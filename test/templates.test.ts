import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const templates = readdirSync("templates", { recursive: true }).filter((file) => file.endsWith(".hbs"));

test.each(templates)("%s escapes every value, and looks it up on `this`", (file) => {
  // Any package's helper beats a bare {{name}}. Old-School Essentials has one called `path`.
  expect(readFileSync(`templates/${file}`, "utf8").match(/{{{|{{(?!this}|else})\w+}}/g)).toBeNull();
});

import { readFileSync } from "node:fs";

const page = readFileSync(new URL("../docs/api.md", import.meta.url), "utf8");

/** The examples of docs/api.md. Each `value; // → expected` becomes a call of `shows(value, expected)`. */
export const docExamples = [...page.matchAll(/```js\r?\n(.*?)```/gs)].map(([, code]) => ({
  inNode: code.startsWith("import"),
  needsModule: code.includes("OSRH"),
  code: code.replace(/^(.*); \/\/ → (.*)$/gm, "shows($1, $2);"),
}));

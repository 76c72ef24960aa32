/** Packs the latest build, installs it in an empty project, and uses it from there. */
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import description from "../../package.json";
import { docExamples } from "../doc-examples.js";
import { copyCheckout, editJson, temporaryFolder } from "./folders.js";

const checkout = temporaryFolder();
const project = temporaryFolder();
let packed;

beforeAll(() => {
  copyCheckout(checkout);
  // npm 10 would build again, even with --ignore-scripts.
  editJson(join(checkout, "package.json"), { scripts: {} });
  const [{ filename, files }] = JSON.parse(execSync("npm pack --json", { cwd: checkout, encoding: "utf8" }));
  packed = files.map(({ path }) => path);

  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module" }));
  execSync(`npm install --offline --no-audit --no-fund "${join(checkout, filename)}"`, { cwd: project });
}, 120_000);

/** Runs a module in plain Node, and gives the arguments of each of its calls of `shows`. */
function shownBy(code) {
  const input = `const shows = (...values) => console.log(JSON.stringify(values));\n${code}`;
  const output = execFileSync(process.execPath, ["--input-type=module"], { cwd: project, input });
  return String(output)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const pathsIn = (target) => (typeof target === "string" ? [target] : Object.values(target).flatMap(pathsIn));

test.each(pathsIn(description.exports))("%s, which `exports` names, is in the package", (path) => {
  expect(packed.map((file) => `./${file}`)).toContain(path);
});

test("the package holds only the built rules and its own papers", () => {
  expect(packed.filter((path) => !/^lib\/.*\.(js|d\.ts)$/.test(path)).sort()).toEqual([
    "LICENSE",
    "README.md",
    "package.json",
  ]);
});

test("the package has no dependencies", () => {
  expect(Object.keys(description).filter((key) => /dependencies$/i.test(key))).toEqual(["devDependencies"]);
});

test("keen-ears/rules exports the four functions that it promises, and no more", () => {
  const [names] = shownBy(`import * as rules from "keen-ears/rules"; shows(...Object.keys(rules));`);
  expect(names).toEqual(["chance", "derive", "dice", "judge"]);
});

test("the Node examples in docs/api.md do what they say", () => {
  const shown = docExamples.filter(({ inNode }) => inNode).flatMap(({ code }) => shownBy(code));
  expect(shown).not.toHaveLength(0);
  for (const [value, expected] of shown) expect(value).toEqual(expected);
});

test("its types accept a good check and refuse a bad one, with no help from the DOM or Foundry", () => {
  writeFileSync(
    join(project, "use.ts"),
    `import { chance, derive, dice, judge, type Check } from "keen-ears/rules";

    const check: Check = { rules: "adnd1e", task: "listen", character: { race: "elf" } };
    const success: boolean = judge(check, dice(check)).success;
    derive(check.rules, check.character);
    // @ts-expect-error
    chance({ ...check, rules: "chess" });`,
  );
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const options = "--noEmit --strict --module nodenext --lib es2022 --skipDefaultLibCheck".split(" ");

  const result = spawnSync(process.execPath, [tsc, ...options, "use.ts"], { cwd: project, encoding: "utf8" });

  expect(result).toMatchObject({ status: 0, stdout: "" });
});

import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import manifest from "../../module.json";
import { release } from "../../tools/release.js";
import { copyCheckout, editJson, filesIn, temporaryFolder } from "./folders.js";

const { version, esmodules, styles, languages, packs, license, readme, changelog } = manifest;
const named = [...esmodules, ...styles, ...languages.map(({ path }) => path), license, readme, changelog];

const RELEASES = "https://example.com/keen-ears/releases";
const addresses = {
  manifest: `${RELEASES}/latest/download/module.json`,
  download: `${RELEASES}/download/v${version}/module.zip`,
};

describe("the zip", () => {
  const made = release(".", addresses);
  const files = unzipSync(made.zip);
  const paths = Object.keys(files);
  const isInPack = (path) => packs.some((pack) => path.startsWith(`${pack.path}/`));

  test("holds what the manifest names and every template, and nothing else", () => {
    const expected = ["module.json", ...named, ...filesIn("templates")];
    expect(paths.filter((path) => !isInPack(path)).sort()).toEqual(expected.sort());
  });

  test.each(packs)("holds the database of $name, without its lock or log", ({ path }) => {
    const database = filesIn(path).filter((file) => /\/(CURRENT|MANIFEST-\d+|\d+\.(ldb|log))$/.test(file));
    expect(database).toContain(`${path}/CURRENT`);
    expect(paths.filter((file) => file.startsWith(`${path}/`)).sort()).toEqual(database.sort());
  });

  test("holds each file unchanged", () => {
    expect(paths.filter((path) => !readFileSync(path).equals(files[path]))).toEqual(["module.json"]);
  });

  test("has at its root the manifest that is published beside it, with its addresses", () => {
    expect(strFromU8(files["module.json"])).toBe(made.manifest);
    expect(JSON.parse(made.manifest)).toEqual({
      ...manifest,
      ...addresses,
      changelog: `${RELEASES}/latest/download/CHANGELOG.md`,
    });
  });
});

describe("a release's addresses", () => {
  test("may be left out, for installing by hand", () => {
    expect(JSON.parse(release(".").manifest)).toEqual(manifest);
  });

  test("need not name a version", () => {
    const download = "https://example.com/keen-ears.zip";
    expect(JSON.parse(release(".", { ...addresses, download }).manifest).download).toBe(download);
  });

  test.each([
    [{ manifest: undefined }, "Give both"],
    [{ download: undefined }, "Give both"],
    [{ manifest: "module.json" }, "--manifest must be a web address"],
    [{ manifest: "https://" }, "--manifest must be a web address"],
    [{ download: "ftp://example.com/module.zip" }, "--download must be a web address"],
    [{ download: `${RELEASES}/download/v0.0.1/module.zip` }, "--download has 0.0.1"],
    [{ download: `${RELEASES}/download/${version}-rc/module.zip` }, `--download has ${version}-rc`],
  ])("are refused with %o", (change, message) => {
    expect(() => release(".", { ...addresses, ...change })).toThrow(message);
  });
});

describe("a release is refused", () => {
  const checkout = temporaryFolder();
  beforeAll(() => copyCheckout(checkout));

  test("if package.json has another version", () => {
    editJson(join(checkout, "package.json"), { version: "0.0.1" });
    onTestFinished(() => editJson(join(checkout, "package.json"), { version }));

    expect(() => release(checkout)).toThrow(`module.json has ${version}, and package.json has 0.0.1`);
  });

  test.each([esmodules[0], packs[0].path, "templates"])("if %s is missing", (path) => {
    const [home, away] = [join(checkout, path), join(checkout, "set-aside")];
    renameSync(home, away);
    onTestFinished(() => renameSync(away, home));

    expect(() => release(checkout)).toThrow(`The module needs ${path}, which is missing.`);
  });
});

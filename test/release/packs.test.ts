/** Foundry's compiler checks almost nothing: it takes any id, and skips a document that has no key. */
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { beforeAll, describe, expect, test } from "vitest";
import manifest from "../../module.json";
import index from "../../packs/_source/index.json";
import { packDocuments } from "../../tools/pack-documents.js";
import { filesIn, readJson, temporaryFolder } from "./folders.js";

const ID = /^[a-zA-Z0-9]{16}$/;
const collections = { JournalEntry: "journal", Macro: "macros" };

const source = Object.fromEntries(packDocuments());
const withPages = (documents) => documents.flatMap((document) => [document, ...(document.pages ?? [])]);
const byId = (documents) => Object.fromEntries(documents.map((document) => [document._id, document]));

const built = temporaryFolder();
beforeAll(() => {
  const tsx = createRequire(import.meta.url).resolve("tsx/cli");
  execFileSync(process.execPath, [tsx, resolve("tools/build-packs.ts")], { cwd: built });
}, 120_000);

test("the manifest, its pack folders and the source list the same packs", () => {
  const names = Object.keys(source).sort();
  expect(manifest.packs.map(({ name }) => name).sort()).toEqual(names);
  expect(manifest.packFolders.flatMap(({ packs }) => packs).sort()).toEqual(names);
});

test("every source file is in a pack", () => {
  const listed = Object.values(index)
    .flat()
    .flatMap(({ pages, script }) => pages ?? script)
    .map((path) => `packs/_source/${path}`);
  const files = filesIn("packs/_source").filter((path) => /\.(md|js)$/.test(path));
  expect(listed).toEqual(expect.arrayContaining(files));
});

describe.each(manifest.packs)("the pack $name", ({ name, path, type, ownership }) => {
  const documents = source[name];

  test("is open to players unless it is the GM's", () => {
    expect(ownership.PLAYER).toBe(name.startsWith("gm-") ? "NONE" : "OBSERVER");
  });

  test("has well-formed ids, each used once", () => {
    const ids = withPages(documents).map(({ _id }) => _id);
    expect(ids).not.toHaveLength(0);
    expect(ids.filter((id) => !ID.test(id))).toEqual([]);
    expect(ids).toEqual([...new Set(ids)]);
  });

  test("keys each document under the manifest's type, and each page under its journal", () => {
    for (const { _id, _key, pages = [] } of documents) {
      expect(_key).toBe(`!${collections[type]}!${_id}`);
      for (const page of pages) expect(page._key).toBe(`!journal.pages!${_id}.${page._id}`);
    }
  });

  test("stamps each document and page with the oldest Foundry that may load it", () => {
    for (const { name, _stats } of withPages(documents))
      expect(_stats, name).toEqual({ coreVersion: manifest.compatibility.minimum });
  });

  test("compiles to a database that holds what the source says", async () => {
    const extracted = join(built, "extracted", name);
    await extractPack(join(built, path), extracted);
    const stored = byId(filesIn(extracted).map(readJson));
    expect(Object.keys(stored)).toHaveLength(documents.length);
    // The compiler adds an empty list for each kind of embedded document that is absent.
    expect(stored).toMatchObject(byId(documents));
  });
});

test("the macros share one well-formed author id, since v13 refuses a macro with none", () => {
  const macros = manifest.packs.filter(({ type }) => type === "Macro").flatMap(({ name }) => source[name]);
  expect([...new Set(macros.map(({ author }) => author))]).toEqual([expect.stringMatching(ID)]);
});

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import manifest from "../../module.json";
import { packDocuments } from "../../tools/pack-documents.js";
import { filesIn } from "./folders.js";

const source = Object.fromEntries(packDocuments());
const pages = Object.values(source).flatMap((documents) => documents.flatMap(({ pages = [] }) => pages));

const uuids = manifest.packs.flatMap(({ name, type }) =>
  source[name].flatMap(({ _id, pages = [] }) => {
    const uuid = `Compendium.${manifest.id}.${name}.${type}.${_id}`;
    return [uuid, ...pages.map((page) => `${uuid}.JournalEntryPage.${page._id}`)];
  }),
);

const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, capture]) => capture);
const unresolved = (links) => links.filter((uuid) => !uuids.includes(uuid));

describe.each(pages)("the journal page $name", ({ text: { content } }) => {
  const DOCUMENT_LINK = /@UUID\[([^\]]*)\]{[^{}]+}/g;

  test("links only to documents in our packs", () => {
    expect(unresolved(captures(content, DOCUMENT_LINK))).toEqual([]);
  });

  test("writes each such link as @UUID[…]{label}", () => {
    expect(content.replace(DOCUMENT_LINK, "").match(/(@\w+\[|UUID|Compendium\.)\S*/g)).toBeNull();
  });

  test("has no relative link or image, which leads nowhere inside a journal", () => {
    const addresses = captures(content, /\b(?:href|src)="([^"]*)"/g);
    expect(addresses.filter((address) => !address.startsWith("https://"))).toEqual([]);
  });
});

test("the welcome's link resolves, as does any other in the code, macros, strings or templates", () => {
  const code = ["src", "packs/_source", "lang", "templates"]
    .flatMap(filesIn)
    .filter((path) => !path.endsWith(".md"))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n")
    .replace(/Compendium\.\${\w+}/g, `Compendium.${manifest.id}`);
  const links = captures(code, /\b(Compendium(?:\.[\w-]+)+)/g);

  expect(links).toContainEqual(expect.stringContaining(".gm-guide."));
  expect(unresolved(links)).toEqual([]);
});

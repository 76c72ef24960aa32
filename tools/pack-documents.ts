import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { marked } from "marked";
import manifest from "../module.json" with { type: "json" };
import index from "../packs/_source/index.json" with { type: "json" };
import { withTables } from "./rule-tables.js";

type Entry = (typeof index)[keyof typeof index][number];

export type PackDocument = { _id: string; _key: string } & Record<string, unknown>;

const read = (path: string): string =>
  readFileSync(new URL(`../packs/_source/${path}`, import.meta.url), "utf8");

/** Foundry refuses a document that claims to come from a newer Foundry than itself. */
const _stats = { coreVersion: manifest.compatibility.minimum };

/** Before Foundry 14.349 a macro is invalid without an author. Any well-formed id will do: this one is no user's. */
const MACRO_AUTHOR = "keenEarsAuthor00";

/** Each `##` section is a page. Its id follows from its title, so links to it survive reordering. */
function pagesOf(journal: string, files: string[]): PackDocument[] {
  const sections = files.flatMap((file) => withTables(read(file)).split(/^## /m).slice(1));
  return sections.map((section, order) => {
    const [name = "", ...lines] = section.split(/\r?\n/);
    const _id = createHash("sha256").update(name).digest("hex").slice(0, 16);
    const markdown = lines
      .join("\n")
      .replace(/<!--.*?-->/g, "")
      .replace(/^###/gm, "##");
    return {
      _id,
      _key: `!journal.pages!${journal}.${_id}`,
      _stats,
      name,
      type: "text",
      sort: (order + 1) * 100_000,
      title: { show: true, level: 1 },
      text: { format: 1, content: marked.parse(markdown, { async: false }) },
    };
  });
}

function documentOf(entry: Entry): PackDocument {
  const { id: _id, name } = entry;
  if ("pages" in entry)
    return { _id, _key: `!journal!${_id}`, _stats, name, pages: pagesOf(_id, entry.pages) };
  const macro = {
    author: MACRO_AUTHOR,
    type: "script",
    scope: "global",
    img: `icons/svg/${entry.icon}.svg`,
    command: read(entry.script),
  };
  return { _id, _key: `!macros!${_id}`, _stats, name, ...macro };
}

/** Each pack's documents, by its name in the manifest. */
export const packDocuments = (): [string, PackDocument[]][] =>
  Object.entries(index).map(([pack, entries]) => [pack, entries.map(documentOf)]);

import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { filesIn } from "./folders.js";

const pages = ["README.md", ...filesIn("docs").filter((path) => path.endsWith(".md"))];

function tokensOf(page, ...types) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => void tokens.push(token));
  return tokens.filter(({ type }) => types.includes(type));
}

/** A heading's anchor, as GitHub makes it. */
const anchorOf = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function resolves(page, href) {
  const [path, anchor] = href.split("#").map(decodeURIComponent);
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || tokensOf(target, "heading").map(anchorOf).includes(anchor));
}

describe.each(pages)("%s", (page) => {
  test("links only to files and headings that exist", () => {
    const relative = tokensOf(page, "link", "image")
      .map(({ href }) => href)
      .filter((href) => !URL.canParse(href));
    expect(relative.filter((href) => !resolves(page, href))).toEqual([]);
  });

  test("names only tests that exist", () => {
    const paths = tokensOf(page, "codespan")
      .map(({ text }) => text)
      .filter((text) => /^test\/[\w./-]+$/.test(text));
    expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  });
});

import { getFileInfo } from "prettier";
import { expect, test } from "vitest";

// Prettier reads both files by git's rules, and needs no repository to do it.
const isIgnored = async (path) =>
  (await getFileInfo(path, { ignorePath: [".gitignore", ".prettierignore"] })).ignored;

test.each(["dist", "lib", "release", "test-results", "mutation", "packs/guide"])(
  "%s is ignored at the root, and nowhere else",
  async (folder) => {
    expect(await isIgnored(`${folder}/file.ts`)).toBe(true);
    expect(await isIgnored(`test/${folder}/file.ts`)).toBe(false);
  },
);

test("the packs' source is kept", async () => {
  expect(await isIgnored("packs/_source/guide/page.md")).toBe(false);
});

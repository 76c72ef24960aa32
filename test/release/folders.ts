import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

const NOT_COPIED = [".git", "node_modules", "test-results"];

/** An empty folder that lasts as long as the test file. Call it outside any test. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "keen-ears-test-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Copies this checkout, with its latest build, to where a test may change it. */
export function copyCheckout(folder) {
  for (const name of readdirSync(".").filter((name) => !NOT_COPIED.includes(name)))
    cpSync(name, join(folder, name), { recursive: true });
}

/** The path of each file at any depth, starting with the folder and written with forward slashes. */
export const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export const editJson = (path, changes) =>
  writeFileSync(path, JSON.stringify({ ...readJson(path), ...changes }));

import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isFile);
}

/** The browser named by KEEN_EARS_BROWSER, else Chromium or Chrome on PATH, else Playwright's own. */
export function findBrowser(): string | undefined {
  const chosen = process.env.KEEN_EARS_BROWSER;
  if (!chosen) return onPath(NAMES) ?? [chromium.executablePath()].find(isFile);
  const found = isFile(chosen) ? chosen : onPath([chosen]);
  if (!found) throw new Error(`KEEN_EARS_BROWSER is "${chosen}", but there is no such program.`);
  return found;
}

export const hasApt = (): boolean => onPath(["apt-get"]) !== undefined;

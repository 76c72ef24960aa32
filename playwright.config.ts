import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/browser.js";

// There is no web server here: each table starts its own, on a free port.
export default defineConfig<{ generation: 13 | 14 }>({
  testDir: "test/browser",
  // Playwright empties this folder as it starts, so each run has its own. Workers inherit the variable.
  outputDir: `test-results/${(process.env.KEEN_EARS_RUN ??= String(process.pid))}`,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  retries: 0,
  timeout: 60_000,
  reporter: "list",
  use: {
    actionTimeout: 10_000,
    launchOptions: { executablePath: findBrowser(), args: ["--disable-gpu", "--disable-quic"] },
  },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", grep: /@v14/, use: { generation: 14 } },
  ],
});

import { execSync } from "node:child_process";
import { findBrowser, hasApt } from "./browser.js";

if (!findBrowser()) {
  const command =
    process.getuid?.() === 0 && hasApt()
      ? "apt-get update && apt-get install --yes --no-install-recommends chromium"
      : "npx playwright install chromium";
  console.log(`The browser tests need Chromium or Chrome. Running: ${command}`);
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  if (!findBrowser())
    throw new Error("No browser was installed. Set KEEN_EARS_BROWSER to Chromium or Chrome.");
}

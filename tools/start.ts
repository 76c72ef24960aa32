import { spawn } from "node:child_process";
import { loadExports } from "./load-exports.js";
import { serve } from "./serve.js";
import { readArguments, readPort } from "./start-arguments.js";

function openInBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("Open that address in a browser."))
    .unref();
}

try {
  const { files, scene, system, language } = readArguments(process.argv.slice(2));
  // npm runs scripts in the package's folder, and records where the user was in INIT_CWD.
  const setup = loadExports(files, process.env.INIT_CWD ?? process.cwd(), { scene, system });
  const { url } = await serve({ ...setup, language }, { port: readPort(process.env.PORT) });
  console.log(`The Keen Ears playground is at ${url} (Ctrl+C stops it)`);
  if (!process.env.CI) openInBrowser(url);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

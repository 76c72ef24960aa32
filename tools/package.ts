import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { release } from "./release.js";

try {
  const { values } = parseArgs({ options: { manifest: { type: "string" }, download: { type: "string" } } });
  const { manifest, zip } = release(".", values);
  mkdirSync("release", { recursive: true });
  writeFileSync("release/module.json", manifest);
  writeFileSync("release/module.zip", zip);
  copyFileSync("CHANGELOG.md", "release/CHANGELOG.md");
  console.log("Wrote module.json, module.zip and CHANGELOG.md in release/.");
  if (!values.manifest)
    console.log("To install by hand, unpack the zip into Foundry's Data/modules/keen-ears.");
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { release } from "./release.js";

try {
  const { values } = parseArgs({ options: { manifest: { type: "string" }, download: { type: "string" } } });
  const { manifest, zip } = release(".", values);
  mkdirSync("release", { recursive: true });
  writeFileSync("release/module.json", manifest);
  writeFileSync("release/module.zip", zip);
  console.log("Wrote release/module.json and release/module.zip.");
  if (!values.manifest)
    console.log("To install by hand, unpack the zip into Foundry's Data/modules/keen-ears.");
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

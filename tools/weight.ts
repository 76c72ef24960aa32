import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import manifest from "../module.json" with { type: "json" };

/** The built scripts that Foundry loads from us, in bytes gzipped at zlib's default level. */
export const scriptWeight = (): number =>
  manifest.esmodules.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);

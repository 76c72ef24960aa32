import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const folder = process.env.KEEN_EARS_DATA ?? "../shared/data";

export const absent = !existsSync(folder);
if (absent) console.info(`Skipped: no real actors or maps at ${folder}. KEEN_EARS_DATA names their folder.`);

export const readData = (...path) => JSON.parse(readFileSync(join(folder, ...path), "utf8"));

/** Every entry of a folder's `expected.json`; none when the data is absent. */
export const expectations = (kind) => (absent ? [] : readData(kind, "expected.json"));

/** Runs the parts that are named, or all of them. docs/performance.md has the method and the figures. */
import { cpus } from "node:os";
import { scriptWeight } from "../weight.js";
import { timeChecks } from "./checks.js";
import { timeEarshot } from "./earshot.js";
import { timeGrowth } from "./growth.js";
import { weighHistory } from "./history.js";
import { timeLogs } from "./log.js";
import { timeRooms } from "./rooms.js";
import { timeMoves, timeSecrets } from "./secrets.js";
import { timeShading } from "./shading.js";

/** Each gives the rows of a table. */
const parts = {
  checks: timeChecks,
  growth: timeGrowth,
  secrets: timeSecrets,
  moves: timeMoves,
  earshot: timeEarshot,
  rooms: timeRooms,
  shading: timeShading,
  log: async () => [await timeLogs()],
  weight: () => [{ "script, bytes gzipped": scriptWeight() }],
  history: async () => [{ "flags after 8 characters search 100 rooms, bytes": await weighHistory() }],
};

const [known, named] = [Object.keys(parts), process.argv.slice(2)];
const unknown = named.find((name) => !known.includes(name));
if (unknown) {
  console.error(`The benchmark has no part called "${unknown}". It has: ${known.join(", ")}.`);
  process.exit(1);
}

console.log(`${cpus()[0].model}, Node ${process.version}`);
for (const name of named.length ? named : known) {
  console.log(`\n${name}`);
  console.table(await parts[name]());
}

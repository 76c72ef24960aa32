/** `npm run test:mutation -- PATH...`, where a path is a pure folder of `src/`, or a folder or file within one. */
import { existsSync } from "node:fs";
import { Stryker } from "@stryker-mutator/core";

const FOLDERS = ["rules", "systems", "bestiary", "map", "checks"];
const LEAST_SCORE = 80;

const paths = process.argv.slice(2).map((path) => path.replace(/^src\/|\/$/g, ""));
const folderOf = (path: string): string => path.replace(/\/.*/, "");

const unknown = paths.find((path) => !FOLDERS.includes(folderOf(path)) || !existsSync(`src/${path}`));
if (unknown === undefined) {
  for (const path of paths.length ? paths : FOLDERS) await mutate(path);
} else {
  console.error(`Cannot mutate "${unknown}". Name one of ${FOLDERS.join(", ")}, or a path within one.`);
  process.exitCode = 1;
}

/** Only the folder's own tests are run. Under the least score, Stryker sets the exit code. */
async function mutate(path: string): Promise<void> {
  const started = Date.now();
  const mutants = await new Stryker({
    mutate: [path.endsWith(".ts") ? `src/${path}` : `src/${path}/**/*.ts`],
    plugins: ["./tools/mutation/runner.ts"],
    testRunner: "in-process",
    testRunnerNodeArgs: ["--import", "tsx"],
    checkerNodeArgs: ["--import", "tsx"],
    testFolder: `test/${folderOf(path)}`,
    // Generous, so that a busy machine is not taken for a hang. The runner stops most endless loops long before.
    timeoutMS: 10_000,
    timeoutFactor: 3,
    thresholds: { high: 90, low: LEAST_SCORE, break: LEAST_SCORE },
    reporters: ["progress", "html", "json"],
    htmlReporter: { fileName: `mutation/${path}.html` },
    jsonReporter: { fileName: `mutation/${path}.json` },
    tempDirName: "mutation/sandbox",
    ignorePatterns: ["/dist", "/lib", "/release", "/test-results", "/mutation", "/packs"],
    // The runner checks no types, so there is nothing to turn off.
    disableTypeChecks: false,
    // It would warn that static mutants are slow, but ignoring them would leave the tables and patterns unmeasured.
    warnings: false,
  }).runMutationTest();

  // As Stryker scores: a mutant that no test reaches is missed, and one that cannot run does not count.
  const count = (status: string): number => mutants.filter((mutant) => mutant.status === status).length;
  const caught = count("Killed") + count("Timeout");
  const missed = count("Survived") + count("NoCoverage");
  console.table({
    [`src/${path}`]: {
      "score, %": Number(((100 * caught) / (caught + missed)).toFixed(1)),
      killed: count("Killed"),
      hung: count("Timeout"),
      survived: count("Survived"),
      "not covered": count("NoCoverage"),
      "not counted": mutants.length - caught - missed,
      seconds: Math.round((Date.now() - started) / 1000),
    },
  });
}

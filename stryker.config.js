export default {
  plugins: ["@stryker-mutator/vitest-runner", "./tools/mutation/score-by-folder.js"],
  testRunner: "vitest",
  vitest: { configFile: "vitest.mutation.config.ts" },
  mutate: ["src/{rules,map,systems,bestiary,checks}/**/*.ts"],
  // The lasting thread gathers listeners with each mutant.
  maxTestRunnerReuse: 300,
  // Static mutants are slow, but ignoring them would leave the tables and patterns unmeasured.
  warnings: { slow: false },
  thresholds: { high: 90, low: 80, break: 80 },
  reporters: ["progress", "html", "score-by-folder"],
  htmlReporter: { fileName: "mutation/report.html" },
  incremental: true,
  incrementalFile: "mutation/incremental.json",
  tempDirName: "mutation/sandbox",
  ignorePatterns: ["/dist", "/lib", "/release", "/test-results", "/mutation", "/packs"],
  // Vitest checks no types, so there is nothing to turn off.
  disableTypeChecks: false,
};

import { parentPort } from "node:worker_threads";
import { init, runBaseTests, setupEnvironment } from "vitest/worker";

// Stryker keeps the active mutant in a global, and counts on a new thread to clear it.
parentPort.on("message", ({ type }) => {
  if (type === "start") delete globalThis.__stryker__;
});
// Vitest adds a listener for each run.
parentPort.setMaxListeners(0);

init({
  post: (response) => parentPort.postMessage(response),
  on: (callback) => parentPort.on("message", callback),
  off: (callback) => parentPort.off("message", callback),
  setup: setupEnvironment,
  runTests(state, traces) {
    // Each file must load our modules anew, or a mutant in a table or a pattern would never act, or never go.
    state.config.isolate = true;
    return runBaseTests("run", state, traces);
  },
});

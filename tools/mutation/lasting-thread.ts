import { Worker } from "node:worker_threads";
import type { Plugin } from "vitest/config";
import type { PoolOptions, PoolWorker } from "vitest/node";

const NAME = "lasting-thread";

let thread: Worker | undefined;

function createPoolWorker({ env, execArgv }: PoolOptions): PoolWorker {
  const worker = (thread ??= new Worker(new URL("./worker.js", import.meta.url), { env, execArgv }));
  worker.once("exit", () => (thread = undefined));
  return {
    name: NAME,
    on: (event, callback) => worker.on(event, callback),
    off: (event, callback) => worker.off(event, callback),
    send: (message) => worker.postMessage(message),
    deserialize: (data) => data,
    start: async () => worker.ref(),
    async stop() {
      for (const event of ["message", "error", "exit"]) worker.removeAllListeners(event);
      worker.unref();
    },
  };
}

/**
 * Runs every test file in one thread, because starting a thread costs more than most mutants' tests do.
 * It is a plugin since Stryker overrides the `pool` option.
 */
export const lastingThread: Plugin = {
  name: NAME,
  configureVitest({ project }) {
    project.config.pool = NAME;
    // Otherwise Vitest starts on the next file before it has stopped the last, and both would use the thread.
    project.config.isolate = false;
    project.config.poolRunner = { name: NAME, createPoolWorker };
  },
};

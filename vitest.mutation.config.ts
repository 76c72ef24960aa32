import { defineConfig } from "vitest/config";
import { lastingThread } from "./tools/mutation/lasting-thread.js";
import { LikelyKillerFirst } from "./tools/mutation/sequencer.js";

export default defineConfig({
  plugins: [lastingThread],
  test: {
    include: ["test/{rules,map,systems,bestiary,checks}/**/*.test.ts"],
    // Stryker has its own limit, and would count a test that Vitest gave up on as a kill.
    testTimeout: 0,
    setupFiles: ["test/seed.ts", "tools/mutation/quick-properties.ts"],
    sequence: { sequencer: LikelyKillerFirst },
  },
});

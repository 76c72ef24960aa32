import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // A limit for hangs only: speed is the benchmark's business.
    testTimeout: 120_000,
    setupFiles: ["test/seed.ts"],
    projects: [
      { extends: true, test: { name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/data/**"] } },
      { extends: true, test: { name: "data", include: ["test/data/*.test.ts"] } },
    ],
  },
});

import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: {
    target: "es2022",
    // Not library mode: the module exports nothing, and Foundry loads it as it would an application's script.
    rolldownOptions: { input: "src/main.ts", output: { entryFileNames: "keen-ears.js" } },
  },
});

import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: {
    target: "es2022",
    sourcemap: true,
    // Not library mode, which leaves an ES module's white space in.
    rolldownOptions: { input: "src/main.ts", output: { entryFileNames: "keen-ears.js" } },
  },
});

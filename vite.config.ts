import { readdirSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

const importsOf = (layer: string): string[] =>
  readdirSync(`src/${layer}`, { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.d)\.ts$/.test(file))
    .map((file) => `import ${JSON.stringify(`./${layer}/${file.replaceAll("\\", "/")}`)};`)
    .sort();

/** Bundles one layer after another. Like code then lies together, and gzips about 1% smaller. */
const inLayers: Plugin = {
  name: "in-layers",
  transform(code, id) {
    if (!id.endsWith("src/main.ts")) return null;
    const imports = ["map", "rules", "systems", "checks", "foundry"].flatMap(importsOf);
    return { code: imports.join("") + code, map: null };
  },
};

export default defineConfig({
  publicDir: false,
  plugins: [inLayers],
  build: {
    target: "es2022",
    // Not library mode, which leaves an ES module's white space in.
    rolldownOptions: {
      input: "src/main.ts",
      output: { entryFileNames: "keen-ears.js", topLevelVar: false },
      optimization: { inlineConst: { mode: "all", pass: 3 } },
    },
  },
});

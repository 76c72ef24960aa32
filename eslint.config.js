import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const layers = ["rules", "map", "systems", "bestiary", "checks", "foundry"];

const forbidImports = (files, regex, message) => ({
  files: [files],
  rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
});

/** Lets a folder of `src` import itself and the layers named, and no other. */
function layer(name, ...allowed) {
  const others = [...layers, "playground"].filter((other) => other !== name && !allowed.includes(other));
  return forbidImports(
    `src/${name}/**`,
    `(^|/)(${others.join("|")})/|/main\\.js$`,
    "Imports run one way: see docs/contributing.md.",
  );
}

export default defineConfig(
  globalIgnores(["dist", "lib", "release", "test-results", "mutation"]),
  js.configs.recommended,
  typescript.configs.strict,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["packs/_source/**"], languageOptions: { globals: { game: "readonly" } } },
  {
    files: ["src/**/*.ts", "playground/**/*.ts", "tools/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/checks/kinds/**", "src/checks/storage/*-v1.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "BinaryExpression:matches([left.name=kind], [left.property.name=kind])[right.value=/^(listen|doors|traps|notice)$/]",
          message: "Ask the kind's descriptor in src/checks/kinds, not which kind it is.",
        },
      ],
    },
  },
  layer("rules"),
  layer("map"),
  layer("systems", "rules"),
  layer("bestiary"),
  layer("checks", "bestiary", "rules", "map"),
  layer("foundry", "checks", "bestiary", "systems", "rules", "map"),
  forbidImports("playground/**", "(^|/)src/", "The playground knows only the built module."),
);

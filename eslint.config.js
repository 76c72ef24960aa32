import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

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
    ignores: ["src/checks/kinds/**", "src/checks/storage/upgrades/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "BinaryExpression:matches([left.name=kind], [left.property.name=kind])[right.value=/^(listen|doors|traps|notice|passing|overhear)$/]",
          message: "Use one of the kind's parts, and do not ask which kind it is.",
        },
      ],
    },
  },
);

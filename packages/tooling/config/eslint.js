import { join } from "node:path";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";
import { boundaries } from "./boundaries.js";

const tests = ["**/*.test.ts", "**/*.test-d.ts", "**/test/**"];

export default defineConfig(
  globalIgnores(["**/dist", "**/coverage", "**/.stryker-tmp"]),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  tseslint.configs.stylisticTypeChecked,
  {
    languageOptions: {
      parserOptions: {
        projectService: { allowDefaultProject: ["eslint.config.js"] },
        tsconfigRootDir: join(import.meta.dirname, "../../.."),
      },
    },
    rules: {
      eqeqeq: "error",
      // TypeScript knows the globals better.
      "no-undef": "off",
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: tests,
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  boundaries.map((boundary) => ({ ...boundary, ignores: tests })),
);

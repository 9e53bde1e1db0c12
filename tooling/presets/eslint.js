import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

export function lintConfig(rootDir) {
  return defineConfig(
    { ignores: ["**/dist/", "**/.turbo/"] },
    js.configs.recommended,
    {
      files: ["**/*.js", "**/*.mjs"],
      languageOptions: {
        globals: {
          process: "readonly",
          console: "readonly",
          URL: "readonly",
          fetch: "readonly",
          AbortSignal: "readonly",
        },
      },
    },
    {
      files: ["**/*.ts"],
      extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
      languageOptions: {
        parserOptions: {
          project: ["./tsconfig.lint.json", "./packages/report-html/page/tsconfig.json"],
          tsconfigRootDir: rootDir,
        },
      },
      rules: {
        eqeqeq: "error",
        "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
        // The code that keeps a released name working has to mention it.
        "@typescript-eslint/no-deprecated": ["error", { allow: ["Held", "busy", "lend", "remember"] }],
        "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
        "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
        "@typescript-eslint/switch-exhaustiveness-check": [
          "error",
          { considerDefaultExhaustiveForUnions: true },
        ],
      },
    },
    {
      files: ["**/{src,page}/**/*.ts"],
      rules: {
        "max-lines": ["error", 300],
        "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      },
    },
    {
      // Tests carry no annotations, so the rules about `any` have nothing to hold on to there.
      files: ["**/test/**/*.ts"],
      rules: {
        "@typescript-eslint/no-unsafe-argument": "off",
        "@typescript-eslint/no-unsafe-assignment": "off",
        "@typescript-eslint/no-unsafe-call": "off",
        "@typescript-eslint/no-unsafe-member-access": "off",
        "@typescript-eslint/no-unsafe-return": "off",
        "@typescript-eslint/restrict-plus-operands": "off",
        "@typescript-eslint/restrict-template-expressions": "off",
      },
    },
  );
}

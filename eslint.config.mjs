import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import obsidianmd from "eslint-plugin-obsidianmd";
import globals from "globals";
import tseslint from "typescript-eslint";

const SOURCE = ["main.ts", "src/**/*.{ts,tsx}"];
const TOOLING = ["test/**/*.{ts,mts,mjs}", "scripts/**/*.{ts,mjs}", "*.config.{mts,mjs}"];

/** Top to bottom. A layer may import only from those after it. */
const LAYERS = [
  "main.ts",
  "src/ui",
  "src/obsidian",
  "src/campaign",
  "src/markdown",
  "src/games",
  "src/core/engine",
  "src/core/tables",
  "src/core/ledger",
  "src/core/procedure",
  "src/core/dice",
  "src/core/text",
];
const upwardImports = LAYERS.slice(1).map((target, above) => ({
  target,
  from: LAYERS.slice(0, above + 1),
  message: "Imports run downward only: see docs/architecture.md.",
}));

export default defineConfig([
  globalIgnores(["main.js", "dist", "test-results", "example-vault"]),
  { ignores: TOOLING, extends: [obsidianmd.configs.recommended] },
  {
    files: SOURCE,
    languageOptions: { parserOptions: { projectService: true } },
    settings: {
      "import/extensions": [".ts", ".tsx"],
      "import/parsers": { "@typescript-eslint/parser": [".ts", ".tsx"] },
      "import/resolver": { node: { extensions: [".ts", ".tsx", ".json"] } },
    },
    rules: {
      "import/no-cycle": ["error", { ignoreExternal: true }],
      "import/no-restricted-paths": ["error", { zones: upwardImports }],
      "@typescript-eslint/no-explicit-any": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "obsidianmd/ui/sentence-case": [
        "error",
        { brands: ["Magic Cast", "Markdown"], ignoreRegex: ["^Roll (Minor|Moderate|Major) Phenomenon$"] },
      ],
    },
  },
  {
    files: ["src/{campaign,markdown,games,core}/**/*.ts"],
    rules: {
      "no-restricted-imports": ["error", { patterns: ["obsidian", "preact", "preact/*", "@codemirror/*"] }],
      "no-restricted-globals": ["error", "window", "document", "activeWindow", "activeDocument"],
    },
  },
  {
    files: ["src/{games,core}/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", "window", "document", "activeWindow", "activeDocument", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  {
    files: TOOLING,
    extends: [js.configs.recommended, tseslint.configs.recommended],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
]);

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { importDirection } from "./scripts/lint/import-direction.js";
import { outdatedGlobals, outdatedSyntax } from "./scripts/lint/outdated-foundry.js";

const FOUNDRY_GLOBALS =
  `foundry game ui canvas CONFIG CONST Hooks Roll Handlebars fromUuid fromUuidSync getDocumentClass
  Actor Item ActiveEffect ChatMessage Combat Combatant Scene TokenDocument User Folder JournalEntry Macro`.split(/\s+/);

const PURE = "Rules run without Foundry or a browser.";

export default defineConfig(
  globalIgnores(["dist", ".table", ".cache", "release", "test-results"]),
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.node },
    rules: { "no-unused-vars": ["error", { ignoreRestSiblings: true }] },
  },
  {
    // Parts of a browser test run in the page.
    files: ["test/**/*.js"],
    languageOptions: {
      globals: { ...globals.browser, ...Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"])) },
    },
  },
  {
    files: ["**/*.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowAny: false, allowNullish: false }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["vite.config.ts"], languageOptions: { parserOptions: { project: "scripts/tsconfig.json" } } },
  {
    files: ["src/**/*.ts", "table/**/*.ts"],
    plugins: { local: { rules: { "import-direction": importDirection } } },
    rules: { "local/import-direction": "error" },
  },
  {
    files: ["src/**/*.ts"],
    rules: {
      "no-restricted-syntax": ["error", ...outdatedSyntax],
      "no-restricted-globals": ["error", ...outdatedGlobals],
      // Foundry's types describe a stored document as an intersection, which this rule mistakes for a forgery.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  {
    // Only the language's own globals are declared here, so each of Foundry's, types too, is reported as undefined.
    files: ["src/{engine,lore}/**/*.ts", "src/rulesets/*/rules/**/*.ts"],
    languageOptions: { globals: { structuredClone: "readonly", Blob: "readonly" }, parserOptions: { lib: ["esnext"] } },
    rules: {
      "no-undef": "error",
      "no-restricted-globals": ["error", { name: "globalThis", message: PURE }],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "clamp", message: PURE },
        { object: "Number", property: "isNumeric", message: PURE },
        { object: "Array", property: "fromRange", message: PURE },
      ],
    },
  },
);

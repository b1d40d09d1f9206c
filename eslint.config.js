import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "**/target", "mutants.out*"] },
  js.configs.recommended,
  { files: ["src/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["src/browser/parts.js"], languageOptions: { sourceType: "module" } },
  {
    // Tests hold functions that run in the page.
    files: ["tests/**", "bench/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
];

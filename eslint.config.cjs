// CommonJS, so that NODE_PATH can point it at the packages in the build's cache.
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { ignores: [".venv/", "site/", "build/"] },
  js.configs.recommended,
  { files: ["web/scripts/**/*.js", "e2e/**/*.js", "tools/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/scripts/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  {
    files: ["web/scripts/early.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Promise: "readonly" } },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
];

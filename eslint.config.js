import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["target/", ".venv/", "explorer-server/bundle/"]),
  js.configs.recommended,
  { files: ["**/*.{js,mjs,cjs}"], languageOptions: { globals: globals.node } },
  // Callbacks given to `page.evaluate` run in the browser.
  { files: ["tests/browser/**"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.{ts,tsx,mts,cts}"], extends: [typescript.configs.strict] },
  {
    files: ["explorer-ui/src/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { "react-hooks": reactHooks },
    rules: {
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']",
          message: "Platform text is always rendered as text.",
        },
      ],
    },
  },
);

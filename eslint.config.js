import js from "@eslint/js";
import globals from "globals";

const APP = "crates/kinward/assets/*.js";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { ignores: [APP], languageOptions: { globals: globals.node } },
  { files: [APP], languageOptions: { globals: globals.browser } },
];

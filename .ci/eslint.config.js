import js from "@eslint/js";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import { browserslist, lacking, mdn } from "./browsers.js";

const message = "One of the oldest browsers lacks this.";

export default [
  js.configs.recommended,
  {
    rules: {
      "no-undef": "off", // tsc knows the browser's names
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["templates/web/**/*.js"],
    plugins: { tscompat },
    languageOptions: { parser, parserOptions: { project: ".ci/tsconfig.json" } },
    rules: {
      "tscompat/tscompat": ["error", { browserslist }],
      // That rule misses what an element inherits, the window's own names, and syntax.
      "no-restricted-properties": ["error", ...lacking(mdn.api.Element).map((property) => ({ property, message }))],
      "no-restricted-globals": ["error", ...lacking(mdn.api.Window).map((name) => ({ name, message }))],
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock, Literal[regex.pattern=/\\(\\?<[=!]/], Literal[regex.flags=/v/]", message },
        { selector: "TemplateElement[value.raw=/\\n/]", message: "The linker trims lines, even inside a string." },
      ],
    },
  },
];

// Holds the CSS of built pages to the oldest browsers.

import { browserslist, isInAll, lacking, mdn } from "./browsers.js";

/** What a page may use although an old browser lacks it, and what that browser does. */
const HARMLESS = {
  "at-rules.font-face.font-feature-settings": "`font-variant-numeric` asks for the same figures",
  "properties.accent-color": "ticks are the system's colour",
  "properties.break-after.avoid": "a heading may end a column",
  "properties.color-scheme": "scroll bars stay light",
  "properties.contain": "a tap on a large board takes longer to paint",
  "properties.cursor.default": "an iPhone has no pointer",
  "properties.cursor.pointer": "an iPhone has no pointer",
  "properties.forced-color-adjust": "it leaves an icon's colour alone anyway, or has no forced colours",
  "at-rules.media.forced-colors": "it has no forced colours",
  "properties.mask": "it reads `-webkit-mask`, as tests/web/test_old_browsers.py shows",
  "properties.outline": "the ring has square corners",
  "properties.overflow-wrap.anywhere": "it inherits `break-word`",
  "properties.print-color-adjust": "it reads `-webkit-print-color-adjust`, or has Print backgrounds to tick",
  "properties.text-size-adjust": "it reads `-webkit-text-size-adjust`, or never enlarges text",
  "selectors.focus-visible": "it draws its own ring",
  "selectors.has": "a chosen label is not tinted, but its tick shows",
  "selectors.marker": "bullets are the colour of the text",
  "types.length.viewport_percentage_units_dynamic": "it reads the `vh` that comes first",
};

// The plug-in misses most keywords, such as `float: inline-end`.
const newKeywords = Object.entries(mdn.css.properties)
  .filter(([, feature]) => isInAll(feature))
  .map(([property, feature]) => [
    property,
    lacking(feature)
      .filter((keyword) => !HARMLESS[`properties.${property}.${keyword}`])
      .map((keyword) => new RegExp(`(^|[ ,])${keyword}($|[ ,(])`)),
  ]);

export default {
  customSyntax: "postcss-html",
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { browserslist, allow: { features: Object.keys(HARMLESS) } }],
    "declaration-property-value-disallowed-list": Object.fromEntries(newKeywords),
    "max-nesting-depth": 0,
  },
};

import { createRequire } from "node:module";

/** The oldest browsers, as docs/phone.md states them, by their names in MDN's data. */
const OLDEST = { chrome: 92, firefox: 91, safari: 15, safari_ios: 15, samsunginternet_android: 16 };
const IN_BROWSERSLIST = { safari_ios: "ios_saf", samsunginternet_android: "samsung" };

export const browserslist = Object.entries(OLDEST).map(([name, version]) => `${IN_BROWSERSLIST[name] ?? name} ${version}`);

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

const isIn = (feature, browser) =>
  [feature.__compat.support[browser]].flat().some((support) => {
    const since = parseFloat(String(support.version_added).replace(/≤.*/, "0"));
    const isPlain = !(support.prefix || support.alternative_name || support.flags);
    return isPlain && since <= OLDEST[browser] && !(parseFloat(support.version_removed) <= OLDEST[browser]);
  });

export const isInAll = (feature) => Object.keys(OLDEST).every((browser) => isIn(feature, browser));

/** The names of a feature's members or keywords that one of the oldest browsers lacks. */
export const lacking = (feature) => Object.keys(feature).filter((name) => !name.includes("_") && !isInAll(feature[name]));

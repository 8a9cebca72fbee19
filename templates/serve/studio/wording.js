// Problems are worded for a terminal. Where the studio has a control for a flag or a key, this names the control.

/** @param {string} word */
export const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** @type {[RegExp, string][]} */
const CONTROLS = [
  [/change `leaflet\.cards`/, "change it under Print, with the layout Cards"],
  [/(?:change |(, | and ))`markup`$/, "$1untick “Its cells have formatting marks” under Files"],
  [/set `heading_row` in `from` to/, "set “Heading row”, under Files, to"],
  [/with `--only IDS` or (?=`--detail)/, "with "],
  [/print some at a time with `--only`, or /, ""],
  [/`colt-leaflet icons WORD` finds names/, "“One chapter”, under Style, has a search for icons"],
  [/name only the others after `--for`/, "tick only the others under Print"],
  [/make some at a time with `--only`, or send the PDF that `--bleed` writes/, "choose “A print shop” under Print, and send that PDF"],
  [/^--png makes/, "“Pictures” makes"],
  // No control brings a translation up to date, but its file can be typed in.
  [/run `colt-leaflet translate`, revise this, and clear its fuzzy mark/, "under Write, make its `msgid` the new words, revise it, and delete any `#, fuzzy` line"],
  [/run `colt-leaflet translate[^`]*`, and fill (it|them) in/, "fill $1 in under Write, in the translation’s file. Lines that it lacks are added from a terminal, by `colt-leaflet translate`"],
  [/start one with (`colt-leaflet translate.*`)/, "choose another Language, or start one from a terminal with $1"],
  [/`--card`/, "card size"],
  [/`--paper`/, "the Paper menu"],
  [/`--layout`(?= and)/, "the Layout menu"],
  [/neither a key nor an item of a list/, "not written as a setting"],
];
const MENU = /`?--(layout|detail|card|paper|ink) (\w+)`?(?: or `(\w+)`)?/g;

/** @param {string} words */
export function forTheStudio(words) {
  const named = CONTROLS.reduce((text, [flag, control]) => text.replace(flag, control), words);
  return named.replace(MENU, (_, menu, value, other) => `“${capital(menu)}: ${capital(value)}”${other ? ` or “${capital(other)}”` : ""}`);
}

// Text in, words out, in any language.

const named = getComputedStyle(document.documentElement).getPropertyValue("--symbol-names").match(/[^",]+(?=,)/g) ?? [];
/** The words for each symbol on the page, from symbols.css. A symbol is a word itself too. */
export const SYMBOLS = new Map(named.map((line) => line.split(" ")).map(([symbol, ...words]) => [symbol, words]));

// In a script without spaces, each character counts as a word.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const ALONE = `[${UNSPACED}${[...SYMBOLS.keys()].join("")}]`;
const LETTER = `(?:[a-z\\d]|(?!${ALONE})[\\p{L}\\p{N}\\p{M}])`;
const WORD = new RegExp(`${LETTER}+(?:[:.]\\p{N}+)*|${ALONE}`, "gu");
/** Splits a text as it is written, so that every second part is a word. */
export const AT_WORDS = new RegExp(`(${LETTER}+(?:['’:.,]${LETTER}+)*|${ALONE})`, "u");

/**
 * Lower case, with no apostrophes or separators in thousands.
 * @param {string} text
 */
export const lowered = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\ufe0e\ufe0f]/g, "")
    .replace(/(^|\P{L})([cdjlmnst]|\p{L}*qu)['’](?=\p{L})/gu, "$1$2 ")
    .replace(/\b((?:a|d[ae]|ne|su|que)ll|un|cos|com|dov|quest|quant)['’](?=[aeèiouh])/g, "$1 ")
    .replace(/['’]s\b|['’`]/g, "")
    .replace(/(\d)[, ](?=\d{3}\b)/g, "$1")
    .replace(/\s+/g, " ");

/** @param {string} text */
export const unaccented = (text) =>
  /[^ -~]/.test(text) ? text.normalize("NFD").replace(/\p{M}/gu, "").replace(/œ/g, "oe").replace(/æ/g, "ae").replace(/ß/g, "ss") : text;

/** @type {(text: string) => string[]} */
export const wordsIn = (text) => lowered(text).match(WORD) ?? [];

/**
 * Is `a` within `most` slips of `b`, counting a swap of neighbours as one?
 * @param {string} a
 * @param {string} b
 * @param {number} most
 * @returns {boolean}
 */
export function isNear(a, b, most) {
  if (Math.abs(a.length - b.length) > most) return false;
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  if (start === a.length || start === b.length) return true;
  if (!most) return false;
  /** @type {(skipA: number, skipB: number) => boolean} */
  const rest = (skipA, skipB) => isNear(a.slice(start + skipA), b.slice(start + skipB), most - 1);
  const swapped = a[start] === b[start + 1] && a[start + 1] === b[start];
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (swapped && rest(2, 2));
}

// What counts as the same word, in the page's language.

import { data } from "../data.js";

const named = getComputedStyle(document.documentElement).getPropertyValue("--symbol-names").match(/[^",]+(?=,)/g) ?? [];
/** The words for each symbol on the page, from symbols.css. A symbol is a word itself too. */
export const SYMBOLS = new Map(named.map((line) => line.split(" ")).map(([symbol, ...words]) => [symbol, words]));
export const WORD = new RegExp(`[\\p{L}\\p{N}]+(?:[:.]\\p{N}+)*|[${[...SYMBOLS.keys()].join("")}]`, "gu");

/**
 * Lower case, with no accents, apostrophes or separators in thousands.
 * @param {string} text
 */
export const plain = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/œ/g, "oe")
    .replace(/(^|\P{L})(\p{L}|qu)['’](?=\p{L}{3})/gu, "$1$2 ")
    .replace(/['’`]/g, "")
    .replace(/(\d)[, ](?=\d{3}\b)/g, "$1")
    .replace(/\s+/g, " ");

/** @type {(text: string) => string[]} */
export const wordsIn = (text) => plain(text).match(WORD) ?? [];

/** @type {(word: string) => string[]} */
export const withNames = (word) => [word, ...(SYMBOLS.get(word) ?? [])];

export const SMALL_WORDS = new Set(wordsIn(data.words["small-words"]));
const ENDINGS = wordsIn(data.words["word-endings"]).sort((a, b) => b.length - a.length);

/** @param {string} word */
export function stem(word) {
  if (/\d/.test(word)) return word;
  const ending = ENDINGS.find((end) => word.endsWith(end) && word.length - end.length >= 3);
  return (ending ? word.slice(0, -ending.length) : word).replace(/(..)(.)\2$/, "$1$2");
}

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

// Typed text in, numbers out: whatever `parse_number` in colt_leaflet/model/values.py takes,
// and thousands as the page's own language writes them.

import { data } from "../data.js";
import { inDigits, say } from "../language.js";
import { LIST_ITEMS, NUMBER } from "../limits.js";

/** Its message says why the text was not taken. */
export class Refused extends Error {}

const SYMBOL = "[$£€¥₽₹₴]";
// Where thousands are set off by a space of some kind, a keyboard's space will do.
const OWN_SEPARATOR = /\s/.test(data.thousands) ? " " : data.thousands;
const DIGITS = `(?!0)\\d{1,3}(?:[,\xa0\u202f${OWN_SEPARATOR}]\\d{3})+|\\d+`;
const WHOLE_NUMBER = new RegExp(`^([-+−]?)(${SYMBOL}?)\\s?(${DIGITS})\\s?(${SYMBOL}?)$`);
const LONE_SYMBOL = new RegExp(`^${SYMBOL}$`);

/**
 * With any script's digits as 0 to 9. Unicode keeps each script's together, in order.
 * @param {string} text
 */
const tidied = (text) =>
  text.trim().replace(/\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
    return String(before % 10);
  });

/** @param {string} text */
function parse(text) {
  const [, sign, before, digits, after] = WHOLE_NUMBER.exec(text) ?? [];
  if (!digits || (before && after)) return null;
  // Where commas do not mark thousands, 1,250 is one and a quarter.
  if (data.thousands !== "," && /^\d+,\d+$/.test(digits) && !/[$£]/.test(before)) return null;
  const size = Number(digits.replace(/\D/g, ""));
  return sign === "-" || sign === "−" ? 0 - size : size;
}

/**
 * An empty field is nought.
 * @param {string} typed
 */
export function readNumber(typed, least = -NUMBER, most = NUMBER) {
  const number = parse(tidied(typed) || "0");
  if (number === null) throw new Refused(say("needs-number"));
  if (number < least || number > most) {
    throw new Refused(say("needs-range", { least: inDigits(least), most: inDigits(most) }));
  }
  return number;
}

/** @param {string} text */
const unclear = (text) => new Refused(say("unclear-list", { text }));

/**
 * Splits where `separator` parts two numbers, but not where it can only be marking thousands.
 * @param {string} text
 * @param {string} separator
 */
function split(text, separator) {
  const marksThousands = separator === "," || separator === OWN_SEPARATOR;
  /** @type {string[]} */
  const items = [];
  for (const piece of text.split(separator)) {
    const [left] = /[^\s,]*$/.exec(items[items.length - 1] ?? "") ?? [""];
    const [right] = /^\d{3}(?!\d)/.exec(piece) ?? [];
    const mayJoin = right && /(^|\D)\d{1,3}$/.test(left);
    // Nobody writes a number as 000 or 050, but 100,250 may be one number or two.
    if (mayJoin && right[0] === "0") items[items.length - 1] += separator + piece;
    else if (mayJoin && marksThousands) throw unclear(left + separator + right);
    else items.push(piece);
  }
  return items;
}

/**
 * The numbers in a text that has only spaces between them.
 * @param {string} text
 */
function spaced(text) {
  const words = split(text, " ");
  if (words.length === 1 || (parse(text) !== null && !/\d \d/.test(text))) return [text];
  // In a game's file, `2 $500` is two of $500.
  if (words.length === 2 && /^\d+$/.test(words[0]) && /\D/.test(words[1]) && parse(words[1]) !== null) throw unclear(text);
  const numbers = words.filter((word) => !LONE_SYMBOL.test(word));
  return numbers.length ? numbers : words;
}

/**
 * Numbers parted by commas, semicolons or spaces.
 * @param {string} typed
 */
export function readList(typed) {
  const items = tidied(typed)
    .replace(/[ \t]+/g, " ")
    .split(/[;،、，]|,\s/)
    .flatMap((part) => {
      // Where commas do not mark thousands, they mark decimals.
      const decimal = data.thousands !== "," && /(?:^|\s)([^\s,]*\d,\d{1,2})(?![\d,])/.exec(part);
      if (decimal) throw unclear(decimal[1]);
      return split(part, ",");
    })
    .map((item) => item.trim())
    .filter(Boolean)
    .flatMap(spaced);
  if (items.length > LIST_ITEMS) throw tooMany();
  return items.map((item) => readNumber(item));
}

export const tooMany = () => new Refused(say("too-many", { most: inDigits(LIST_ITEMS) }));

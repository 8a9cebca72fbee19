// What the page's language says of its words: their stems, their weight, and which mean the same.
// The lists come from colt_leaflet/editions/vocabulary.py.

import { unaccented, wordsIn } from "./words.js";

/** @typedef {"articles" | "pointers" | "fillers" | "light" | "endings" | "forms" | "alike" | "implies"} List */
/** @typedef {{ key: string, from: number, to: number }} Phrase its stems, and the words that it spans */

/** @type {Record<List, string> & { numbers: Record<string, string> }} */
const lists = JSON.parse(document.getElementById("_vocabulary")?.textContent ?? "");
/** What "how many" implies. */
export const ANY_NUMBER = "#";
const LONGEST_PHRASE = 4;

const ENDINGS = wordsIn(lists.endings).map(unaccented).sort((a, b) => b.length - a.length);

/**
 * Endings come off until none is left, so "speeding", "speeds" and "speed" must meet.
 * @param {string} word
 * @returns {string}
 */
function cut(word) {
  const ending = ENDINGS.find((end) => word.endsWith(end) && word.length - end.length >= 3);
  return ending ? cut(word.slice(0, -ending.length)) : word.replace(/(..)(.)\2$/, "$1$2");
}

/** @type {Map<string, string>} each word met so far, starting with those that follow no rule */
const stems = new Map(Object.entries(lists.numbers).map(([word, digits]) => [unaccented(word), digits]));
const smallWords = wordsIn(`${lists.articles} ${lists.pointers} ${lists.fillers}`);
for (const [base, ...forms] of lists.forms.split("\n").map(wordsIn)) {
  for (const form of forms) {
    stems.set(form, stemOf(base));
    // Only its accent tells the French "dé" from "de".
    if (!smallWords.includes(unaccented(form))) stems.set(unaccented(form), stemOf(base));
  }
}

/** @param {string} word from `wordsIn` */
export function stemOf(word) {
  let stem = stems.get(word);
  if (stem === undefined) {
    const bare = unaccented(word);
    stems.set(word, (stem = stems.get(bare) ?? (/\d/.test(bare) ? bare : cut(bare))));
  }
  return stem;
}

/** @param {string} text */
const stemsIn = (text) => wordsIn(text).map(stemOf);
const SKIPPED = new Set(wordsIn(`${lists.articles} ${lists.pointers}`));
const ARTICLES = wordsIn(lists.articles);
const LIGHT = new Set(stemsIn(lists.light));
const FILLERS = new Set(smallWords);

/** Does it say nothing of the subject, as "the" and "can" do? */
export const isFiller = (/** @type {string} */ word) => FILLERS.has(word) && !LIGHT.has(stemOf(word));
/** Is it said of every subject, as "card", "when" and "how many" are? */
export const isLight = (/** @type {string} */ key) => LIGHT.has(key) || (key.includes(" ") && Boolean(IMPLIED.get(key)?.has(ANY_NUMBER)));
export const isArticle = (/** @type {string} */ word) => ARTICLES.includes(word);
export const isSkipped = (/** @type {string} */ word) => SKIPPED.has(word);

/** @type {Map<string, Set<string>>} for a stem or a phrase, the others that mean the same */
export const ALIKE = new Map();
/** @type {Map<string, Set<string>>} for a stem or a phrase, what an answer to it may say */
export const IMPLIED = new Map();
/** @type {Map<string, string>} every word in those lists, and every stem, with its stem */
export const LISTED = new Map();
const OPENINGS = new Set();

/** @param {string} list with commas */
function keysIn(list) {
  return list.split(",").map((item) => {
    const words = wordsIn(item);
    for (const word of words) LISTED.set(unaccented(word), stemOf(word)).set(stemOf(word), stemOf(word));
    const parts = [...words.map(stemOf), ...(item.endsWith(ANY_NUMBER) ? [ANY_NUMBER] : [])];
    if (parts[1]) OPENINGS.add(parts[0]);
    return parts.join(" ");
  });
}

/** @type {(relation: Map<string, Set<string>>, keys: string[], others: string[]) => void} */
function relate(relation, keys, others) {
  for (const key of keys) relation.set(key, new Set([...(relation.get(key) ?? []), ...others]));
}

for (const keys of lists.alike.split("\n").filter(Boolean).map(keysIn)) relate(ALIKE, keys, keys);
for (const line of lists.implies.split("\n").filter(Boolean)) {
  const [asked, answering] = line.split(">").map(keysIn);
  relate(IMPLIED, asked, answering);
}
const PHRASES = new Set([...ALIKE.keys(), ...IMPLIED.keys(), ...[...IMPLIED.values()].flatMap((keys) => [...keys])]);

/**
 * The listed phrases among some words. "Pick it up" holds "pick up", and "for 2" holds "for #".
 * @param {string[]} words
 */
export function phrasesIn(words) {
  /** @type {Phrase[]} */
  const found = [];
  words.forEach((first, from) => {
    let key = stemOf(first);
    if (!OPENINGS.has(key)) return;
    for (let to = from + 1, length = 1; to < words.length && length < LONGEST_PHRASE; to++) {
      const longer = `${key} ${stemOf(words[to])}`;
      for (const one of new Set([longer, longer.replace(/\d+$/, ANY_NUMBER)])) if (PHRASES.has(one)) found.push({ key: one, from, to });
      if (!isSkipped(words[to])) [key, length] = [longer, length + 1];
    }
  });
  return found;
}

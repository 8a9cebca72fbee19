// What was typed in; what each of its words may mean on this page, out.

/** @import { Index } from "./index.js" */
import { inOrder } from "./index.js";
import { respaced, spellings } from "./spelling.js";
import { ALIKE, ANY_NUMBER, IMPLIED, isFiller, isLight, phrasesIn, stemOf } from "./vocabulary.js";
import { wordsIn } from "./words.js";

/**
 * @typedef {object} Term a word of the question
 * @property {Map<string, number>} meanings the worth of each stem or phrase that it may mean
 * @property {number} best the most of those
 * @property {boolean} isName of an entry, in its best meaning
 * @property {boolean} isLight said of every subject
 * @property {boolean} isFiller
 */

/**
 * @typedef {object} Question
 * @property {Term[]} terms
 * @property {[string, number][]} pairs the stems of each two neighbours, and their worth
 * @property {number} size the most that its terms can be worth together
 * @property {boolean} wantsNumber
 * @property {Term} [counted] what follows "how many"
 */

const MOST_WORDS = 24;
/** How surely a word means another of its line in the vocabulary, or itself when it is part of a phrase. */
const SURE = { alike: 0.75, alikeToUnused: 0.95, implied: 0.65, inPhrase: 0.6 };
/** The most that these can be worth. */
const MOST = { filler: 0.1, lightPhrase: 0.2, wordOfPhrase: 0.6 };
const ANY_PAIR = 0.15;

/** @type {(isFiller: boolean) => Term} */
const newTerm = (isFiller) => ({ meanings: new Map(), best: 0, isName: false, isLight: true, isFiller });

/**
 * @param {string[]} words
 * @param {Index} index
 * @returns {[string, number][]}
 */
function pairsIn(words, index) {
  const fillers = new Set(words.filter(isFiller).map(stemOf));
  const stems = inOrder(words);
  const weights = stems.map((stem) => (fillers.has(stem) ? 0 : index.weight(stem)));
  return stems.slice(1).map((stem, n) => [` ${stems[n]} ${stem} `, ANY_PAIR + (weights[n] + weights[n + 1]) / 2]);
}

/**
 * @param {string} typed
 * @param {Index} index
 * @returns {Question}
 */
export function understand(typed, index) {
  const words = respaced(wordsIn(typed.slice(0, 200)).slice(0, MOST_WORDS), index);
  const hasSubject = !words.every(isFiller);
  const terms = words.map((word) => newTerm(hasSubject && isFiller(word)));
  let wantsNumber = false;

  /** @type {(term: Term, key: string, sureness: number, most: number) => void} */
  function mean(term, key, sureness, most) {
    wantsNumber ||= key === ANY_NUMBER;
    if (!index.holders.has(key)) return;
    const worth = Math.max(sureness * Math.min(index.weight(key), most), term.meanings.get(key) ?? 0);
    term.meanings.set(key, worth);
    if (worth > term.best) [term.best, term.isName] = [worth, index.names.has(key)];
  }

  /** @type {typeof mean} */
  function meanWithAlike(term, key, sureness, most) {
    mean(term, key, sureness, most);
    const alike = index.holders.has(key) ? SURE.alike : SURE.alikeToUnused;
    for (const other of ALIKE.get(key) ?? []) mean(term, other, sureness * alike, most);
    for (const other of [...(IMPLIED.get(key) ?? []), index.kinds.get(key) ?? key]) mean(term, other, sureness * SURE.implied, most);
  }

  const phrases = phrasesIn(words);
  words.forEach((word, n) => {
    const [term, own] = [terms[n], stemOf(word)];
    if (words.indexOf(word) < n) return;
    if (term.isFiller) return mean(term, own, 1, MOST.filler);
    term.isLight = isLight(own);
    const { same, like } = spellings(word, n === words.length - 1 && /[\p{L}\p{N}]$/u.test(typed), index);
    const literally = phrases.some(({ from, to }) => from <= n && n <= to) ? SURE.inPhrase : 1;
    // No other word for it says more than the word itself would.
    const most = index.holders.has(own) || isLight(own) ? index.weight(own) : 1;
    for (const [stem, sureness] of same) meanWithAlike(term, stem, sureness * literally, most);
    for (const [stem, sureness] of like) mean(term, stem, sureness * literally, most);
  });
  for (const { key, from, to } of phrases) {
    const spanned = terms.slice(from, to + 1).filter((term) => !term.isFiller);
    if (!spanned.length) terms.push((spanned[0] = newTerm(false)));
    const most = isLight(key) ? MOST.lightPhrase : spanned[1] ? MOST.wordOfPhrase : 1;
    for (const term of spanned) meanWithAlike(term, key, 1, most);
  }
  const size = terms.reduce((sum, { best }) => sum + best, 0) || 1;
  const howMany = phrases.find(({ key }) => isLight(key));
  const counted = howMany && terms.slice(howMany.to + 1).find((term) => !term.isFiller);
  return { terms, pairs: pairsIn(words, index), size, wantsNumber, counted };
}

// Passages in; which of them hold each stem, and how much it says to find it, out.

/** @import { Passage, Topic } from "./passages.js" */
/** @import { Phrase } from "./vocabulary.js" */
import { isArticle, isFiller, isLight, isSkipped, phrasesIn, stemOf } from "./vocabulary.js";
import { SYMBOLS, unaccented, wordsIn } from "./words.js";

/**
 * @typedef {object} Indexed
 * @property {Passage} passage
 * @property {string} run its stems in order, between spaces
 * @property {string[][]} places for each word but the fillers and the numbers: its stem, and any phrase that ends there
 * @property {string[]} telling its stems, less the fillers
 * @property {number} size their weights together
 */

/** Against any other word that is as rare. */
const WEIGHT = { light: 0.45, phrase: 0.7, inName: 1.2 };
/** Even a word that every entry has says something. */
const LEAST_RARITY = 1.35;

/** The stems that word order is judged by. */
export const inOrder = (/** @type {string[]} */ words) => words.filter((word) => !isSkipped(word)).map(stemOf);

/**
 * @param {string[]} words
 * @param {Phrase[]} phrases
 */
function placesIn(words, phrases) {
  const places = words.map((word) => (isFiller(word) || /^\d/.test(word) ? [] : [stemOf(word)]));
  for (const { key, to } of phrases) places[to].push(key);
  return places.filter((keys) => keys.length);
}

/**
 * A summary that is only "An obstacle" says what kind of thing its entry is.
 * @param {Indexed[]} passages
 * @returns {Map<string, string>} by the stem of the entry's name
 */
function kindsIn(passages) {
  const kinds = new Map();
  let name = "";
  for (const { passage, telling } of passages) {
    if (passage.kind === "name") name = telling.length === 1 ? telling[0] : "";
    const isDefinition = passage.kind === "summary" && telling.length <= 2 && isArticle(wordsIn(passage.text)[0]);
    if (name && isDefinition && telling.length) kinds.set(name, telling[0]);
  }
  return kinds;
}

export class Index {
  /** @param {Passage[]} passages those of one entry together */
  constructor(passages) {
    /** @type {Map<string, Indexed[]>} the passages with a stem or a phrase */
    this.holders = new Map();
    /** @type {Map<string, number>} how many entries have it */
    this.spread = new Map();
    /** @type {Map<string, string>} each word, less its accents, with its stem */
    this.words = new Map();
    /** @type {Map<Topic, number>} in telling words */
    this.lengths = new Map();
    this.passages = passages.map((passage) => this.add(passage));
    const names = this.passages.filter(({ passage }) => passage.kind === "name").map(({ telling }) => telling);
    this.inNames = new Set(names.flat());
    /** The stems that are a whole name. */
    this.names = new Set(names.filter((name) => name.length === 1).flat());
    this.kinds = kindsIn(this.passages);
    for (const indexed of this.passages) indexed.size = indexed.telling.reduce((size, stem) => size + this.weight(stem), 0);
  }

  /**
   * @private
   * @param {Passage} passage
   * @returns {Indexed}
   */
  add(passage) {
    const words = wordsIn(passage.text);
    const phrases = phrasesIn(words);
    const telling = [...new Set(words.filter((word) => !isFiller(word)).map(stemOf))];
    const indexed = { passage, run: ` ${inOrder(words).join(" ")} `, places: placesIn(words, phrases), telling, size: 0 };
    for (const word of words) {
      for (const name of [word, ...(SYMBOLS.get(word) ?? [])]) {
        this.words.set(unaccented(name), stemOf(name));
        this.post(stemOf(name), indexed);
      }
    }
    for (const { key } of phrases) this.post(key, indexed);
    this.lengths.set(passage.topic, (this.lengths.get(passage.topic) ?? 0) + telling.length);
    return indexed;
  }

  /**
   * @private
   * @param {string} key
   * @param {Indexed} indexed
   */
  post(key, indexed) {
    let holders = this.holders.get(key);
    if (!holders) this.holders.set(key, (holders = []));
    const last = holders[holders.length - 1];
    if (last?.passage.topic !== indexed.passage.topic) this.spread.set(key, (this.spread.get(key) ?? 0) + 1);
    if (last !== indexed) holders.push(indexed);
  }

  /**
   * How much it says to find a stem or a phrase: about 1 if only one entry has it, and less if more do.
   * @param {string} key
   */
  weight(key) {
    const rarity = (/** @type {number} */ spread) => LEAST_RARITY + Math.log(1 + this.lengths.size / spread);
    const own = isLight(key) ? WEIGHT.light : key.includes(" ") ? WEIGHT.phrase : this.inNames.has(key) ? WEIGHT.inName : 1;
    return (own * rarity(this.spread.get(key) ?? 1)) / rarity(1);
  }
}

// Passages in, and then a question in and the entries that answer it out.

/** @import { Passage } from "../entries.js" */
/** @import { Indexed, Result, Scores } from "./ranking.js" */
import { rank } from "./ranking.js";
import { SMALL_WORDS, WORD, isNear, plain, stem, withNames, wordsIn } from "./words.js";

/** @typedef {{ results: Result[], marked: Set<string>, phrase: string }} Found `marked` has the stems that matched */

export class Index {
  /** @param {Passage[]} passages */
  constructor(passages) {
    /** @type {Map<string, Indexed[]>} a stem's passages */
    this.holders = new Map();
    /** @type {Map<string, string>} each word's stem */
    this.stems = new Map();
    this.passages = passages.map((passage) => this.add(passage));
    this.entryCount = passages.filter(({ kind }) => kind === "name").length;
    const prose = passages.filter(({ kind }) => kind !== "name" && kind !== "alias" && kind !== "fact");
    this.stating = new Set(prose.map(({ entry }) => entry));
  }

  /**
   * @private
   * @param {Passage} passage
   * @returns {Indexed}
   */
  add({ entry, kind, text }) {
    const flat = plain(text);
    /** @type {Set<string>} */
    const stems = new Set();
    const telling = new Set();
    for (const word of flat.match(WORD) ?? []) {
      for (const name of withNames(word)) {
        let key = this.stems.get(name);
        if (key === undefined) this.stems.set(name, (key = stem(name)));
        stems.add(key);
        if (name === word && !SMALL_WORDS.has(word)) telling.add(key);
      }
    }
    const indexed = { entry, kind, text, flat, size: telling.size || 1 };
    for (const key of stems) {
      const holders = this.holders.get(key);
      if (holders) holders.push(indexed);
      else this.holders.set(key, [indexed]);
    }
    return indexed;
  }

  /**
   * The stems that a typed word may mean, each with how surely.
   * @private
   * @param {string} typed
   * @param {boolean} isLast
   */
  meanings(typed, isLast) {
    const own = stem(typed);
    /** @type {Map<string, number>} */
    const found = new Map();
    const known = this.holders.has(own);
    const slips = known || typed.length < 4 || /\d/.test(typed) ? 0 : typed.length < 8 ? 1 : 2;
    for (const [word, key] of this.stems) {
      let sureness = 0;
      if (key === own) sureness = word === typed ? 1 : 0.9;
      else if (word.startsWith(typed) && (isLast || typed.length > 3)) sureness = known ? 0.4 : 0.8;
      else if (slips && (isNear(typed, word, slips) || (own.length > 4 && isNear(own, key, 1)))) sureness = 0.6;
      if (sureness > (found.get(key) ?? 0)) found.set(key, sureness);
    }
    return found;
  }

  /**
   * @param {string} query
   * @returns {Found}
   */
  search(query) {
    const phrase = plain(query).trim().slice(0, 100);
    const typed = [...new Set(wordsIn(phrase))];
    const telling = typed.filter((word) => !SMALL_WORDS.has(word));
    const terms = (telling.length ? telling : typed).slice(0, 8);
    /** @type {Map<Indexed, Scores>} */
    const hits = new Map();
    /** @type {(passage: Indexed, number: number, score: number) => void} */
    const credit = (passage, number, score) => {
      let scores = hits.get(passage);
      if (!scores) hits.set(passage, (scores = []));
      scores[number] = Math.max(scores[number] ?? 0, score);
    };
    /** @type {Set<string>} */
    const marked = new Set();
    terms.forEach((term, number) => {
      const meanings = this.meanings(term, term === typed[typed.length - 1]);
      const entries = new Set();
      for (const key of meanings.keys()) for (const { entry } of this.holders.get(key) ?? []) entries.add(entry);
      const rarity = Math.log(2 + this.entryCount / (entries.size || 1));
      for (const [key, sureness] of meanings) {
        marked.add(key);
        for (const passage of this.holders.get(key) ?? []) credit(passage, number, sureness * rarity);
      }
    });
    // As typed, for `.38` or `(`, for whole phrases, and for scripts without spaces.
    const isWord = typed.length === 1 && typed[0] === phrase && !/[\u3000-\uffff]/.test(phrase);
    for (const passage of phrase && !isWord ? this.passages : []) {
      if (passage.flat.includes(phrase)) credit(passage, terms.length, 1 + typed.length);
    }
    // Small words mean nothing alone, but "have to" and "on the roof" tell passages apart.
    const inOrder = wordsIn(phrase).slice(0, 12);
    const pairs = inOrder.slice(1).map((word, n) => `${inOrder[n]} ${word}`);
    for (const passage of hits.keys()) {
      const shared = pairs.filter((pair) => passage.flat.includes(pair)).length;
      if (shared) credit(passage, terms.length, (shared / pairs.length) * (1.5 + shared));
    }
    return { results: rank(hits, terms.length, this.stating), marked, phrase };
  }
}

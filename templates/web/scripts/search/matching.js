// A question in; the passages that share a word with it, by entry, out.

/** @import { Index, Indexed } from "./index.js" */
/** @import { Kind, Passage, Topic } from "./passages.js" */
/** @import { Question } from "./question.js" */
import { isLight } from "./vocabulary.js";

/**
 * @typedef {object} Hit
 * @property {Indexed} indexed
 * @property {number[]} worths of each term in it
 * @property {number} worth of them all
 * @property {number} fit how much of the passage was asked for, from 0 to 1
 * @property {number} trust in a passage of its kind
 * @property {number} credit that trust, as evidence for its entry
 * @property {boolean} isTitle
 */

/** @type {Record<Kind, number>} */
const TRUST = { name: 1, id: 0.7, alias: 1, term: 1, question: 1, summary: 1, text: 0.9, fact: 0.8, faq: 0.8, note: 0.6, example: 0.45 };
/** The worth of a rule's own number, which leaves no doubt. */
const BY_NUMBER = 4;
/** An author's question has this credit at most, and loses this share if it is about something else altogether. */
const ASKED = { most: 0.9, otherSubject: 0.7 };

/**
 * "How do I get money?" has most of the words of "how do I get food", and does not answer it.
 * @param {Hit} hit
 * @param {Hit[]} ofEntry
 * @param {Question["terms"]} terms
 */
function creditOfQuestion({ indexed, worths }, ofEntry, terms) {
  if (indexed.telling.every((stem) => isLight(stem) || terms.some(({ meanings }) => meanings.has(stem)))) return ASKED.most;
  let [subject, lacked] = [0, 0];
  terms.forEach((term, n) => {
    if (term.isLight) return;
    subject += term.best;
    if (!worths[n] && !ofEntry.some((other) => other.isTitle && other.worths[n])) lacked += term.best;
  });
  return ASKED.most * (1 - (ASKED.otherSubject * lacked) / (subject || 1));
}

/**
 * @param {Question} question
 * @param {string} typed
 * @param {Index} index
 * @param {(passage: Passage) => boolean} [isWanted]
 */
export function hitsFor({ terms }, typed, index, isWanted) {
  /** @type {Map<Indexed, Hit>} */
  const hits = new Map();
  /** @type {Map<Topic, Hit[]>} */
  const byTopic = new Map();

  /** @param {Indexed} indexed */
  function add(indexed) {
    const { topic, kind } = indexed.passage;
    const isTitle = kind === "name" || kind === "id" || kind === "alias" || kind === "term";
    const hit = { indexed, worths: terms.map(() => 0), worth: 0, fit: 0, trust: TRUST[kind], credit: TRUST[kind], isTitle };
    hits.set(indexed, hit);
    if (!byTopic.get(topic)?.push(hit)) byTopic.set(topic, [hit]);
    return hit;
  }

  // Fillers come last, since one alone finds nothing.
  for (const fillers of [false, true]) {
    terms.forEach(({ meanings, isFiller }, n) => {
      for (const [key, worth] of isFiller === fillers ? meanings : []) {
        for (const indexed of index.holders.get(key) ?? []) {
          const hit = hits.get(indexed) ?? (fillers || isWanted?.(indexed.passage) === false ? null : add(indexed));
          if (!hit || worth <= hit.worths[n]) continue;
          hit.worth += worth - hit.worths[n];
          hit.worths[n] = worth;
          if (!fillers) hit.fit = Math.min(hit.worth / indexed.size, 1);
        }
      }
    });
  }
  for (const own of byTopic.values()) for (const hit of own) if (hit.indexed.passage.kind === "question") hit.credit = creditOfQuestion(hit, own, terms);
  // Signs with no letter, as in `.38` or `(`, are also looked for as they were typed.
  const signs = typed.trim();
  for (const indexed of /[^\p{N}\s]/u.test(signs) && !/\p{L}/u.test(signs) ? index.passages : []) {
    if (indexed.passage.text.includes(signs)) (hits.get(indexed) ?? add(indexed)).worth += 1;
  }
  // A whole number is a rule's only if it was typed alone.
  const number = /\d+(?:\.\d+)+|^\d+(?=\.?$)/.exec(signs)?.[0];
  const numbered = number && index.passages.find(({ passage }) => passage.topic.number === number);
  if (numbered) Object.assign(hits.get(numbered) ?? add(numbered), { worth: BY_NUMBER, fit: 1 });
  return byTopic;
}

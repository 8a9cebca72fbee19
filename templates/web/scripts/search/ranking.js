// What was typed in; the entries that answer it, best first, out.

/** @import { Result } from "./evidence.js" */
/** @import { Index } from "./index.js" */
/** @import { Topic } from "./passages.js" */
import { evidenceFor, inTitles } from "./evidence.js";
import { hitsFor } from "./matching.js";
import { understand } from "./question.js";

/** What each kind of evidence adds to a score. These were fitted to the questions in tests/web/tuning/. */
const ADDS = {
  match: 0.7, // the best passage, helped by the rest of its entry
  whole: 1.3, // more so, if that leaves little of the question over
  underTitle: 0.7, // a sentence that, with its heading, has the whole question
  covered: 0.9, // the words, anywhere in the entry
  dense: 2, // words that it keeps using, for its length
  inOrder: 0.8, // words in the order asked
  number: 1.5, // a number, where one is wanted
  asked: 1, // a question of the author's that says little else
  onlyAsked: 0.9, // and is the whole question
  title: 0.9, // words of its name or aliases
  name: 0.7, // its own name
  wholeTitle: 1.1, // all of one title
  onlyTitle: 1.5, // a title that is the whole question
  fuller: 1.5, // of two with that title, the one that says more
  parentTitle: 1.3,
  lacksName: -1.3, // the question names an entry, which this one never mentions
  lacksWord: -0.8, // the most telling word that it lacks
  aside: -1.1, // a side issue shares the words of the main rule, and is rarely what was meant
  noRule: -0.8, // of two with one name, a bare row of a table is not the answer
};
const KINDS = /** @type {(keyof typeof ADDS)[]} */ (Object.keys(ADDS));
/** An entry is listed if its match is this much of the best one's. */
const LEAST_MATCH = 0.3;
/** An entry that Tonight's game leaves out is listed only if this much of a title was typed. */
const NAMED = 0.75;

/** @param {typeof ADDS} evidence */
const scoreOf = (evidence) => KINDS.reduce((score, kind) => score + ADDS[kind] * evidence[kind], 0);

/**
 * @param {string} typed
 * @param {Index} index
 */
export function search(typed, index) {
  const question = understand(typed, index);
  /** @type {Map<Topic | undefined, Result>} */
  const found = new Map();
  for (const [topic, hits] of hitsFor(question, typed, index)) {
    if (topic.isFolded && !hits.some(({ isTitle, fit }) => isTitle && fit >= NAMED)) continue;
    found.set(topic, { topic, hits, title: inTitles(hits), score: 0, match: 0 });
  }
  const results = [...found.values()];
  for (const result of results) {
    const { topic } = result;
    const evidence = evidenceFor(result, found.get(topic.parent)?.title ?? [], question, index.lengths.get(topic) ?? 0);
    result.score = scoreOf(evidence);
    result.match = evidence.match;
  }
  results.sort((a, b) => b.score - a.score);
  return { question, results: results.filter(({ match }) => match >= LEAST_MATCH * results[0].match) };
}

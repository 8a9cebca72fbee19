// What was typed in; the entries that answer it, best first, out.

/** @import { Result } from "./evidence.js" */
/** @import { Index } from "./index.js" */
/** @import { Topic } from "./passages.js" */
import { evidenceFor, inTitles } from "./evidence.js";
import { hitsFor } from "./matching.js";
import { understand } from "./question.js";

/** What each kind of evidence adds to a score. These were fitted to the questions in tests/web/tuning/. */
const ADDS = {
  match: 1.9, // the best passage, helped by the rest of its entry
  whole: 2.1, // more so, if that leaves little of the question over
  underTitle: 1.6, // a sentence that, with its heading, has the whole question
  covered: 1.3, // the words, anywhere in the entry
  dense: 4.6, // words that it keeps using, for its length
  inOrder: 3.8, // words in the order asked
  together: 3.3, // or words that mean the same
  number: 3.7, // a number, where one is wanted
  count: 3.5, // and it is a number of the thing asked about
  asked: 4.9, // a question of the author's that says little else
  onlyAsked: 1.7, // and is the whole question
  title: 1.6, // words of its name or aliases
  name: 2.2, // its own name
  onlyTitle: 4.8, // a title that is the whole question
  fuller: 2.6, // of two with that title, the one that says more
  parentTitle: 2.9,
  lacksName: -4.6, // the question names an entry, which this one never mentions
  lacksWord: -3.8, // the most telling word that it lacks
  aside: -2.9, // a side issue shares the words of the main rule, and is rarely what was meant
  noRule: -2.6, // of two with one name, a bare row of a table is not the answer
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
  const listed = results.filter(({ match }) => match >= LEAST_MATCH * results[0].match);
  // What is off comes after every rule in play, though not after a side issue that answers less well.
  const isBehind = (/** @type {Result} */ { topic }) => Boolean(topic.off || (topic.isAside && results[0].topic.off));
  return { question, results: [...listed.filter((result) => !isBehind(result)), ...listed.filter(isBehind)] };
}

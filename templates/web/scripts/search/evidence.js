// An entry's hits in; each sign that it answers the question, as a number, out.

/** @import { Hit } from "./matching.js" */
/** @import { Topic } from "./passages.js" */
/** @import { Question, Term } from "./question.js" */

/** @typedef {{ topic: Topic, hits: Hit[], title: number[], score: number, match: number }} Result */

/** What a word is worth to a passage that lacks it, if it stands nearby. */
const NEARBY = { title: 0.9, parentTitle: 0.7, entry: 0.55 };
/** An entry's length, in telling words. */
const USUAL_LENGTH = 40;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** @type {(hit: Hit) => boolean} */
export const hasNumber = ({ indexed, isTitle }) => !isTitle && indexed.telling.some((stem) => /^\d/.test(stem));

/** @type {(hit: Hit, pairs: Question["pairs"]) => number} */
export const inOrderAsked = ({ indexed }, pairs) => pairs.reduce((all, [pair, worth]) => (indexed.run.includes(pair) ? all + worth : all), 0);

/**
 * The worth of terms that follow one another as they do in the question, though in other words.
 * "Raise morale" is in "gain 1 morale", and not in "gain 1 coin, and lose 1 morale".
 * @param {Hit} hit
 * @param {Term[]} terms
 */
export function saidTogether({ indexed: { places }, worths }, terms) {
  const found = terms.filter(({ isFiller }, n) => worths[n] && !isFiller);
  if (found.length < 2) return 0;
  const byPlace = found.map(({ meanings }) => places.map((keys) => keys.reduce((most, key) => Math.max(most, meanings.get(key) ?? 0), 0)));
  return sum(byPlace.slice(1).map((own, n) => own.reduce((most, worth, at) => Math.max(most, Math.sqrt(worth * (byPlace[n][at - 1] ?? 0))), 0)));
}

/**
 * The worth of a term that has a number just before it, as in "10 patrol cards".
 * @param {Hit} hit
 * @param {Term} term
 */
function afterNumber({ indexed }, { meanings }) {
  const following = [...indexed.run.matchAll(/ \d+(?= (\S+) (\S*))/g)].flatMap(([, ...stems]) => stems);
  return Math.max(0, ...following.map((stem) => meanings.get(stem) ?? 0));
}

/**
 * The worth of each term in an entry's titles. Part of a title counts for less.
 * @param {Hit[]} hits
 */
export function inTitles(hits) {
  const title = hits[0].worths.map(() => 0);
  for (const { worths, fit, isTitle } of hits) {
    if (isTitle) worths.forEach((worth, n) => (title[n] = Math.max(title[n], (worth * (1 + fit)) / 2)));
  }
  return title;
}

/**
 * ranking.js says what each is.
 * @param {Result} result
 * @param {number[]} parentTitle
 * @param {Question} question
 * @param {number} length
 */
export function evidenceFor({ topic, hits, title }, parentTitle, { terms, pairs, size, wantsNumber, counted }, length) {
  let [covered, dense, lacksName, lacksWord] = [0, 0, 0, 0];
  const nearby = terms.map(({ best, isName }, n) => {
    let [most, all] = [0, 0];
    for (const { worths, credit } of hits) {
      all += worths[n] * credit;
      most = Math.max(most, worths[n] * credit);
    }
    covered += most;
    if (most) dense += (most * all) / (all + most * (0.5 + length / USUAL_LENGTH));
    else if (!parentTitle[n]) {
      lacksWord = Math.max(lacksWord, best ** 2);
      if (isName) lacksName += best;
    }
    return Math.max(most * NEARBY.entry, title[n] * NEARBY.title, (parentTitle[n] ?? 0) * NEARBY.parentTitle);
  });

  let [match, underTitle, asked, inOrder, together, name, onlyTitle, number, count] = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (const hit of hits) {
    const { worths, fit, credit } = hit;
    const [worth, { kind }] = [hit.worth * credit, hit.indexed.passage];
    const helpedBy = (/** @type {number[]} */ others) => worths.reduce((all, own, n) => all + Math.max(own * credit, others[n]), 0);
    match = Math.max(match, worth, helpedBy(nearby));
    inOrder = Math.max(inOrder, inOrderAsked(hit, pairs));
    together = Math.max(together, credit * saidTogether(hit, terms));
    if (hit.isTitle) onlyTitle = Math.max(onlyTitle, (worth * fit) / size);
    else underTitle = Math.max(underTitle, helpedBy(title) ** 2 / size);
    if (kind === "name") name = worth * (0.3 + 0.7 * fit ** 2);
    if (kind === "question") asked = Math.max(asked, worth * fit);
    if (wantsNumber && hasNumber(hit)) {
      number = Math.max(number, worth / size);
      if (counted) count = Math.max(count, credit * afterNumber(hit, counted));
    }
  }
  return {
    match, whole: match ** 2 / size, underTitle, covered, dense, inOrder, together, number, count, asked, onlyAsked: (asked / size) ** 2,
    title: sum(title), name, onlyTitle, fuller: onlyTitle ** 2 * Math.min(length / USUAL_LENGTH / 2, 1), parentTitle: sum(parentTitle),
    lacksName, lacksWord, aside: topic.isAside ? match - name : 0, noRule: Number(!topic.statesRule),
  };
}

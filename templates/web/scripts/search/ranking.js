// Passages that match in, entries out, best first.

/** @import { Passage } from "../entries.js" */

/** @typedef {Passage & { flat: string, size: number }} Indexed `size` counts its telling words */
/** @typedef {number[]} Scores one for each term that matched, then one for the whole phrase */
/** @typedef {{ terms: Scores, together: number, named: boolean[], others: [Indexed, Scores][] }} Evidence */
/** @typedef {{ entry: HTMLElement, passage: Passage | null, score: number }} Result */

/** @type {Record<string, number>} */
const WEIGHTS = { name: 5, alias: 4.5, summary: 2, faq: 1.8, text: 1.6, fact: 1, example: 0.5 };

/** @param {Scores} scores */
const sum = (scores) => scores.reduce((a, b) => a + b, 0);

/**
 * The passage that best answers whatever the entry's name does not.
 * @param {Evidence} evidence
 * @param {number} termCount
 */
function mostTelling({ others, named }, termCount) {
  let best = null;
  let most = 0;
  for (const [passage, scores] of others) {
    const isBeyond = scores.some((_, number) => !named[number] && (number < termCount || !named.length));
    const worth = sum(scores) * Math.sqrt(WEIGHTS[passage.kind]);
    if (isBeyond && worth > most) [best, most] = [passage, worth];
  }
  return best;
}

/**
 * @param {Map<Indexed, Scores>} hits
 * @param {number} termCount
 */
function byEntry(hits, termCount) {
  /** @type {Map<HTMLElement, Evidence>} */
  const found = new Map();
  for (const [passage, scores] of hits) {
    const { entry, kind, size } = passage;
    const evidence = found.get(entry) ?? { terms: [], together: 0, named: [], others: [] };
    found.set(entry, evidence);
    const matched = scores.slice(0, termCount).filter(Boolean).length;
    const isTitle = kind === "name" || kind === "alias";
    // A name counts in full only when all of it was asked for.
    const weight = WEIGHTS[kind] * (isTitle ? 0.25 + 0.75 * Math.min((matched || size) / size, 1) ** 2 : 1);
    scores.forEach((score, number) => {
      evidence.terms[number] = Math.max(evidence.terms[number] ?? 0, score * weight);
      if (kind === "name") evidence.named[number] = true;
    });
    // Words found together in one short passage beat the same words scattered.
    const together = sum(scores) * Math.min(weight, 2.5) * (matched / (termCount || 1)) * (1 + 1 / size);
    evidence.together = Math.max(evidence.together, together);
    if (!isTitle) evidence.others.push([passage, scores]);
  }
  return found;
}

/**
 * @param {Map<Indexed, Scores>} hits
 * @param {number} termCount
 * @param {Set<HTMLElement>} stating the entries with prose of their own
 */
export function rank(hits, termCount, stating) {
  /** @type {Result[]} */
  const results = [];
  for (const [entry, evidence] of byEntry(hits, termCount)) {
    const found = evidence.terms.slice(0, termCount).filter(Boolean).length;
    const total = sum(evidence.terms) + evidence.together;
    // Of two with one name, the one that states a rule beats a bare row of a table.
    const score = total * ((found + 1) / (termCount + 1)) * (stating.has(entry) ? 1 : 0.9);
    results.push({ entry, passage: mostTelling(evidence, termCount), score });
  }
  const isChapter = (/** @type {Result} */ result) => Number(result.entry.matches(".chapter"));
  return results.sort((a, b) => b.score - a.score || isChapter(b) - isChapter(a));
}

// An author asks "How do I raise morale?" of a whole table, since its rows are in a spreadsheet.
// Such a question is handed down to the rule beneath that answers it.

/** @import { Index, Indexed } from "./index.js" */
import { saidTogether } from "./evidence.js";
import { hitsFor } from "./matching.js";
import { understand } from "./question.js";

/**
 * @param {Indexed} asked
 * @param {Index} index
 */
function handDown({ passage }, index) {
  const [heading, question] = [passage.topic, understand(passage.text, index)];
  const found = hitsFor(question, "", index, ({ topic, kind }) => kind !== "question" && [topic, topic.parent].includes(heading));
  const subjects = question.terms.flatMap(({ isLight }, n) => (isLight ? [] : n));
  const hits = [...found.values()].flat().filter(({ worths }) => subjects.some((n) => worths[n]));
  if (hits.some(({ indexed }) => indexed.passage.topic === heading)) return;
  const merits = hits.map((hit) => hit.worth + saidTogether(hit, question.terms));
  passage.topic = hits[merits.indexOf(Math.max(...merits))]?.indexed.passage.topic ?? heading;
}

/** @param {Index} index */
export function handDownQuestions(index) {
  const headings = new Set([...index.lengths.keys()].map(({ parent }) => parent));
  for (const indexed of index.passages) {
    const { kind, shows, topic } = indexed.passage;
    if (kind === "question" && !shows && headings.has(topic)) handDown(indexed, index);
  }
  return index;
}

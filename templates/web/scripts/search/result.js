// A result as the reader sees it: the rule's name, the answering sentence, and for the first, more of the rule.

/** @import { Result } from "./evidence.js" */
/** @import { Question } from "./question.js" */
import { make } from "../dom.js";
import { gist, nameOf, oneLine, wordsOf } from "../entries.js";
import { say } from "../language.js";
import { answerIn, byMerit } from "./answer.js";
import { markAnswer } from "./marking.js";
import { stemOf } from "./vocabulary.js";
import { AT_WORDS, SYMBOLS, wordsIn } from "./words.js";

const MOST_WORDS = 45;
const WORDS_BEFORE = 10;

/**
 * A few lines of the text, from near its first match, with the matches marked.
 * @param {string} text
 * @param {Set<string>} marked
 */
function excerpt(text, marked) {
  /** @type {(part: string, n: number) => boolean} */
  const isMatch = (part, n) =>
    n % 2 === 1 && wordsIn(part).some((word) => [word, ...(SYMBOLS.get(word) ?? [])].some((name) => marked.has(stemOf(name))));
  const parts = text.split(AT_WORDS);
  const start = parts.length > 2 * MOST_WORDS + 1 ? Math.max(parts.findIndex(isMatch) - 2 * WORDS_BEFORE, 0) : 0;
  const end = start + 2 * MOST_WORDS + 1;
  const shown = parts.slice(start, end).map((part, n) => (isMatch(part, start + n) ? make("mark", {}, part) : part));
  return [start ? "… " : "", ...shown, end < parts.length ? "…" : ""];
}

/**
 * As much of the rest of its rule as fits, in the page's order: the summary, and then what is nearest the question.
 * @param {Result} result
 * @param {Question} question
 * @param {string} shown
 */
function restOfRule(result, question, shown) {
  const rest = result.topic.rule.filter(({ text }) => !shown.includes(text));
  const nearest = byMerit(result, question).flatMap(({ passage }) => (rest.includes(passage) ? passage : []));
  let room = MOST_WORDS;
  const wanted = new Set([...rest.filter(({ kind }) => kind === "summary"), ...nearest, ...rest]);
  const kept = [...wanted].filter(({ text }) => (room -= wordsIn(text).length) >= 0);
  return rest.flatMap((passage) => (kept.includes(passage) ? passage.text : [])).join(" ");
}

/**
 * @param {Result} result
 * @param {number} number
 * @param {Question} question
 */
export function resultLink(result, number, question) {
  const { entry, parent } = result.topic;
  const answer = answerIn(result, question);
  const marked = new Set(question.terms.flatMap(({ meanings, isFiller }) => (isFiller ? [] : [...meanings.keys()])));
  const icon = entry.firstElementChild?.querySelector(":is(.roundel, th) > .icon");
  const label = result.topic.off || (result.topic.isFolded && say("not-tonight"));
  // A cell says little without the rest of its row.
  const text = !answer || (answer.kind === "fact" && entry.matches("tbody")) ? gist(entry) : answer.text;
  const asked = answer?.kind === "faq" && answer.element ? oneLine(wordsOf(answer.element.children[0])) : "";
  const more = number === 0 ? restOfRule(result, question, text) : "";
  return make(
    "a",
    { role: "option", id: `_result_${number}`, href: `#${entry.id}`, tabindex: -1, click: () => markAnswer(answer) },
    make("b", {}, icon?.cloneNode(), nameOf(entry), label ? make("small", { class: "tag" }, label) : make("small", {}, parent && nameOf(parent.entry))),
    text && make("span", { class: "sentence" }, asked && make("i", {}, excerpt(asked, marked)), excerpt(text.slice(asked.length), marked)),
    more && make("span", {}, excerpt(more, new Set())),
  );
}

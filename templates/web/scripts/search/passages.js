// Reads off the page everything that can be searched for. `data-find` marks a passage and its kind.

import { all } from "../dom.js";
import { entryAround, isFolded, nameOf, oneLine, wordsOf } from "../entries.js";
import { lowered } from "./words.js";

/** @typedef {"name" | "id" | "alias" | "term" | "question" | "summary" | "text" | "faq" | "fact" | "note" | "example"} Kind */

/**
 * @typedef {object} Topic
 * @property {HTMLElement} entry
 * @property {Topic | undefined} parent
 * @property {boolean} statesRule in prose of its own, as a bare row of a table does not
 * @property {boolean} isFolded by Tonight's game
 * @property {string} off why it is not in play tonight, if it is for a way to play that is off
 * @property {string} number in a game whose rules are numbered
 * @property {boolean} isAside not worth printing, or for a player count that is unlikely to be tonight's
 * @property {Passage[]} rule the sentences of its summary and its text
 */

/**
 * @typedef {object} Passage
 * @property {Topic} topic
 * @property {Kind} kind
 * @property {string} text
 * @property {HTMLElement} [element] where the reader can see it
 * @property {[from: number, to: number]} [span] of a sentence, within the words of its element
 * @property {Passage} [shows] the answer to a question
 */

/** Within a list's item, these are passages of their own. */
export const INNER_BLOCKS = "p, ul, ol, table";
// A question stays with its answer, and a word such as "No." with what follows it.
const SENTENCE = /\S[^]{14,}?(?:[.!](?=\s+[^\s\p{Ll}\d»”])|[。！]|$)|\S[^]*/gu;

/**
 * @param {HTMLElement} element
 * @returns {Pick<Passage, "text" | "element" | "span">[]}
 */
function sentencesIn(element) {
  return [...wordsOf(element, INNER_BLOCKS).matchAll(SENTENCE)].map(({ 0: text, index = 0 }) => ({
    text: oneLine(text),
    element,
    span: [index, index + text.length],
  }));
}

/**
 * A table's row, read with its headings. A cell with only a picture says nothing.
 * @param {HTMLTableRowElement} row
 */
function rowWords(row) {
  const headings = row.closest("table")?.tHead?.rows[0].cells;
  const cells = [...row.cells].map((cell, n) => [headings?.[n], cell].map((part) => (part ? oneLine(wordsOf(part)) : "")));
  return cells.filter(([, cell]) => cell).map((pair) => pair.filter(Boolean).join(": ")).join(" · ");
}

/**
 * @param {HTMLElement} part
 * @returns {Pick<Passage, "text" | "element" | "span">[]}
 */
function piecesOf(part) {
  const { find, label = "" } = part.dataset;
  if (find !== "text" && find !== "summary") return [{ text: oneLine(`${label} ${wordsOf(part)}`), element: part }];
  const blocks = all("p, li, tbody tr, figcaption", part).filter((block) => !block.matches(".folded"));
  return (blocks.length ? blocks : [part]).flatMap((element) =>
    element instanceof HTMLTableRowElement ? [{ text: rowWords(element), element }] : sentencesIn(element),
  );
}

/** @type {(list: string | undefined) => string[]} */
const lines = (list) => list?.split("\n").filter(Boolean) ?? [];

/**
 * Is it for fewer than half of the player counts, with none chosen yet?
 * @param {HTMLElement} entry
 * @param {number} counts
 */
function isForFew({ dataset }, counts) {
  const [least, most, ...gaps] = dataset.players?.split(" ").map(Number) ?? [];
  return most - least + 1 - gaps.length < counts / 2 && !document.body.matches(".by-count");
}

/**
 * An id is often the author's other name for the thing: `manhole-cover`, for "Cover".
 * @param {HTMLElement} entry
 */
const hasTellingId = (entry) => /^[a-z-]+$/.test(entry.id) && !entry.id.split("-").every((word) => lowered(nameOf(entry)).includes(word));

/** Each entry's passages together, in the page's order. */
export function passages() {
  /** @type {Map<HTMLElement | null, Passage[]>} */
  const found = new Map();
  const counts = all("#_tonight input[name=players]:not([value=''])").length;
  for (const entry of all("[data-entry]")) {
    const parent = found.get(entryAround(entry.parentElement))?.[0].topic;
    const isAside = Boolean(parent?.isAside) || "aside" in entry.dataset || isForFew(entry, counts);
    const off = entry.dataset.off ?? parent?.off ?? "";
    const number = entry.firstElementChild?.querySelector(".rule-number")?.textContent ?? "";
    /** @type {Topic} */
    const topic = { entry, parent, statesRule: false, isFolded: isFolded(entry), off, number, isAside, rule: [] };
    /** @type {(kind: Kind, texts: string[]) => Passage[]} */
    const unseen = (kind, texts) => texts.map((text) => ({ topic, kind, text }));
    const { aliases, terms, asked } = entry.dataset;
    found.set(entry, [
      ...unseen("name", [nameOf(entry)]),
      ...unseen("id", hasTellingId(entry) ? [entry.id] : []),
      ...unseen("alias", lines(aliases)),
      ...unseen("term", lines(terms)),
      ...unseen("question", lines(asked)),
    ]);
  }
  for (const part of all("[data-find]")) {
    const own = found.get(entryAround(part));
    if (!own || part.hidden) continue;
    const [{ topic }, kind] = [own[0], /** @type {Kind} */ (part.dataset.find)];
    if (!topic.isFolded && isFolded(part)) continue;
    topic.statesRule ||= kind !== "fact";
    for (const piece of piecesOf(part)) {
      const passage = { topic, kind, ...piece };
      if (kind === "summary" || kind === "text") topic.rule.push(passage);
      const asked = kind === "faq" ? [wordsOf(part.children[0]), ...lines(part.dataset.asked)] : [];
      own.push(passage, ...asked.map((text) => /** @type {Passage} */ ({ topic, kind: "question", text, shows: passage })));
    }
  }
  return [...found.values()].flat();
}

// Reads the rules off the page: `data-entry` marks an entry, and `data-find` a passage and its kind.

import { all } from "./dom.js";
import { say } from "./language.js";

const MOST_UNDER = 6;

/** @param {HTMLElement} entry */
export const nameOf = (entry) => entry.dataset.entry ?? "";

/**
 * @param {Element | null} element
 * @returns {HTMLElement | null}
 */
export const entryAround = (element) => element?.closest("[data-entry]") ?? null;

/** Has Tonight's game no use for it? */
export const isFolded = (/** @type {Element | null} */ element) => Boolean(element?.closest(".folded"));

/**
 * A node's texts and icons, in order, less any variant's badge.
 * @param {Node} node
 * @param {string} [except] a selector of what to pass over within it
 * @returns {(Text | HTMLElement)[]}
 */
export function leavesOf(node, except) {
  if (node instanceof Element && node.matches(".brought, .walk")) return [];
  if (node instanceof Text || (node instanceof HTMLElement && node.matches(".icon"))) return [node];
  const children = [...node.childNodes].filter((child) => !(except && child instanceof Element && child.matches(except)));
  return children.flatMap((child) => leavesOf(child, except));
}

/** An icon is read as its name. */
export const wordsOfLeaf = (/** @type {Text | HTMLElement} */ leaf) => (leaf instanceof Text ? leaf.data : leaf.title && `${leaf.title} `);

/** @type {(node: Node, except?: string) => string} */
export const wordsOf = (node, except) => leavesOf(node, except).map(wordsOfLeaf).join("");

/** @param {string} text */
export const oneLine = (text) => text.replace(/\s+/g, " ").trim();

/**
 * The elements that match within an entry, but not within its children.
 * @param {HTMLElement} entry
 * @param {string} selector
 */
const ownParts = (entry, selector) => all(selector, entry).filter((part) => entryAround(part) === entry);

/**
 * An entry's own rule, in a line or two.
 * @param {HTMLElement} entry
 */
function ownRule(entry) {
  const first = ownParts(entry, "[data-find=summary], [data-find=text]")[0];
  const facts = ownParts(entry, "td[data-find]:not(.folded, :empty)").map((cell) =>
    say("pair", { key: cell.dataset.label ?? "", value: wordsOf(cell).trim() }),
  );
  return oneLine([...facts, first && wordsOf(first)].filter(Boolean).join(" · "));
}

/**
 * Its rule; or if it is only a heading, the first rules under it, each with its name.
 * @param {HTMLElement} entry
 * @returns {[name: string, rule: string][]}
 */
export function inBrief(entry) {
  const own = ownRule(entry);
  if (own) return [["", own]];
  const under = all("[data-entry]:not([data-calculator])", entry).filter((child) => isFolded(entry) || !isFolded(child));
  if (under.length) return under.slice(0, MOST_UNDER).map((child) => [nameOf(child), ownRule(child)]);
  return ownParts(entry, "[data-find=faq]").slice(0, 1).map((faq) => ["", oneLine(wordsOf(faq))]);
}

/** @param {HTMLElement} entry */
export const gist = (entry) => inBrief(entry).map((line) => line.filter(Boolean).join(" – ")).join(" · ");

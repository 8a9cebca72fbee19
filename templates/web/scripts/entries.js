// Reads the rules off the page: `data-entry` marks an entry, and `data-find` a passage and its kind.

import { all } from "./dom.js";
import { say } from "./language.js";

/** @typedef {{ entry: HTMLElement, kind: string, text: string }} Passage */

/** @param {HTMLElement} entry */
export const nameOf = (entry) => entry.dataset.entry ?? "";

/**
 * @param {Element | null} element
 * @returns {HTMLElement | null}
 */
export const entryAround = (element) => element?.closest("[data-entry]") ?? null;

/**
 * A node's words, with icons read as their names.
 * @param {Node} node
 * @returns {string}
 */
function wordsOf(node) {
  if (node instanceof Text) return node.data;
  if (node instanceof HTMLElement && node.matches(".icon")) return node.title ? `${node.title} ` : "";
  return [...node.childNodes].map(wordsOf).join("");
}

/** @param {string} text */
const oneLine = (text) => text.replace(/\s+/g, " ").trim();

/**
 * The elements that match within an entry, but not within its children.
 * @param {HTMLElement} entry
 * @param {string} selector
 */
const ownParts = (entry, selector) => all(selector, entry).filter((part) => entryAround(part) === entry);

/**
 * An entry's rule in a line or two.
 * @param {HTMLElement} entry
 */
export function gist(entry) {
  const first = ownParts(entry, "[data-find=summary], [data-find=text]")[0];
  const facts = ownParts(entry, "td[data-find]").map((cell) =>
    say("pair", { key: cell.dataset.label ?? "", value: wordsOf(cell).trim() }),
  );
  const text = [...facts, first && wordsOf(first)].filter(Boolean).join(" · ");
  return oneLine(text || all("[data-entry]", entry).slice(0, 8).map(nameOf).join(" · "));
}

/** Everything that can be searched for. */
export function passages() {
  /** @type {Passage[]} */
  const found = [];
  for (const entry of all("[data-entry]")) {
    found.push({ entry, kind: "name", text: nameOf(entry) });
    for (const text of entry.dataset.aliases?.split("\n") ?? []) found.push({ entry, kind: "alias", text });
  }
  for (const part of all("[data-find]")) {
    const entry = entryAround(part);
    const { find: kind = "", label = "" } = part.dataset;
    if (!entry) continue;
    for (const piece of kind === "text" ? all("p, li, tr", part) : [part]) {
      found.push({ entry, kind, text: oneLine(`${label} ${wordsOf(piece)}`) });
    }
  }
  return found;
}

"use strict";
// What the other scripts share. They are joined into one, in the order that page.html gives.

const data = JSON.parse(document.getElementById("_data").textContent);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const say = (key, parts = {}) => data.words[key].replace(/\{(\w+)\}/g, (_, name) => parts[name]);

/** An element. Strings among the children become text, never markup. */
function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child !== null && child !== false));
  return element;
}

/** An element's words, with icons read as their names. */
function wordsOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.matches(".icon")) return node.title ? `${node.title} ` : "";
  return [...node.childNodes].map(wordsOf).join("");
}

/** The elements that match within an entry, but not within its children. */
const ownParts = (entry, selector) =>
  all(selector, entry).filter((part) => part.closest("[data-entry]") === entry);

for (const element of all("[data-script]")) element.hidden = false;

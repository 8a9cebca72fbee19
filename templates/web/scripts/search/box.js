// The search box: results as you type, and the keys that choose one.

/** @import { Found } from "./index.js" */
/** @import { Result } from "./ranking.js" */
import { make, one } from "../dom.js";
import { entryAround, gist, nameOf, passages } from "../entries.js";
import { say } from "../language.js";
import { Index } from "./index.js";
import { plain, stem, withNames, wordsIn } from "./words.js";

const MOST_RESULTS = 12;
/** @type {HTMLInputElement} */
const box = one("#_search");
const panel = one(".found");
const resultList = one("#_results");
/** @type {Index | undefined} */
let builtIndex;
const index = () => (builtIndex ??= new Index(passages()));
/** @type {HTMLElement[]} */
let options = [];
let chosen = 0;

/**
 * Up to a couple of lines of the text, from near its first match, with the matches marked.
 * @param {string} text
 * @param {Found} found
 */
function excerpt(text, { marked, phrase }) {
  const isMatch = (/** @type {string} */ word) =>
    wordsIn(word).flatMap(withNames).some((part) => marked.has(stem(part))) ||
    (!marked.size && plain(word).includes(phrase));
  const words = text.split(" ");
  const start = words.length > 34 ? Math.max(words.findIndex(isMatch) - 8, 0) : 0;
  const shown = words.slice(start, start + 34);
  return [
    start ? "… " : "",
    ...shown.flatMap((word) => [isMatch(word) ? make("mark", {}, word) : word, " "]),
    start + shown.length < words.length ? "…" : "",
  ];
}

/**
 * @param {Result} result
 * @param {number} number
 * @param {Found} found
 */
function option({ entry, passage }, number, found) {
  const parent = entryAround(entry.parentElement);
  const icon = entry.firstElementChild?.querySelector(":is(.roundel, th) > .icon");
  // The rule comes first: a question that merely shares a word could give the wrong answer.
  const rule = gist(entry);
  const texts = [rule, ...(passage && !rule.includes(passage.text) ? [passage.text] : [])];
  return make(
    "a",
    { role: "option", id: `_result_${number}`, href: `#${entry.id}`, tabindex: -1 },
    make("b", {}, icon?.cloneNode(), nameOf(entry), make("small", {}, parent && nameOf(parent))),
    texts.filter(Boolean).map((text) => make("span", {}, excerpt(text, found))),
  );
}

/** @param {number} number */
function choose(number) {
  chosen = (number + options.length) % (options.length || 1);
  options.forEach((option, n) => option.setAttribute("aria-selected", String(n === chosen)));
  if (box.getAttribute("aria-expanded") === "true") box.setAttribute("aria-activedescendant", options[chosen].id);
  else box.removeAttribute("aria-activedescendant");
}

/** @param {boolean} isOpen */
function showResults(isOpen) {
  panel.hidden = !isOpen;
  resultList.hidden = !options.length;
  box.setAttribute("aria-expanded", String(isOpen && !resultList.hidden));
  choose(0);
}

function search() {
  const found = index().search(box.value);
  options = found.results.slice(0, MOST_RESULTS).map((result, number) => option(result, number, found));
  resultList.replaceChildren(...options);
  const count = found.results.length;
  one("#_count").textContent = count ? say("results", { count }) : say("no-results");
  showResults(box.value.trim() !== "");
}

/** @param {KeyboardEvent} event */
function steer(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    choose(chosen + step);
    options[chosen]?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" && !event.isComposing) options[chosen]?.click();
  else if (event.key === "Escape" || event.key === "Tab") showResults(false);
}

/** @param {KeyboardEvent} event */
function focusOnSlash(event) {
  const isTyping = /** @type {Element} */ (event.target).matches("input:not([type=radio], [type=checkbox]), select");
  if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  box.focus();
  box.select();
}

export function startSearch() {
  box.addEventListener("input", search);
  box.addEventListener("focus", search);
  box.addEventListener("keydown", steer);
  document.addEventListener("keydown", focusOnSlash);
  document.addEventListener("click", ({ target }) => {
    if (target === box) return;
    showResults(false);
    if (resultList.contains(/** @type {Node} */ (target))) box.blur();
  });
  setTimeout(index, 200);
}

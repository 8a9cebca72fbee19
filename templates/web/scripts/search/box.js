// The search box: results as you type, and the keys that choose one.

import { one } from "../dom.js";
import { closeGloss } from "../gloss.js";
import { say } from "../language.js";
import { followTonight } from "../tonight.js";
import { handDownQuestions } from "./handing-down.js";
import { Index } from "./index.js";
import { unmark } from "./marking.js";
import { passages } from "./passages.js";
import { search } from "./ranking.js";
import { resultLink } from "./result.js";

const MOST_RESULTS = 12;
/** @type {HTMLInputElement} */
const box = one("#_search");
const panel = one(".found");
const resultList = one("#_results");
/** @type {Index | undefined} */
let builtIndex;
const index = () => (builtIndex ??= handDownQuestions(new Index(passages())));
/** @type {HTMLElement[]} */
let options = [];
let chosen = 0;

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

function answer() {
  const { results, question } = search(box.value, index());
  // What is off comes last, and the best of it still has a place.
  const firstOff = results.find(({ topic }) => topic.off);
  options = results.filter((result, number) => number < MOST_RESULTS || result === firstOff).map((result, number) => resultLink(result, number, question));
  resultList.replaceChildren(...options);
  const count = results.length;
  one("#_count").textContent = count ? say("results", { count }) : say("no-results");
  showResults(box.value.trim() !== "");
  resultList.scrollTop = 0;
}

/** Scrolls the list alone: `scrollIntoView` would move the page too. */
function showChosen() {
  const [option, list] = [options[chosen], resultList].map((element) => element?.getBoundingClientRect());
  if (option) resultList.scrollTop += Math.min(option.top - list.top, Math.max(option.bottom - list.bottom, 0));
}

/** @param {KeyboardEvent} event */
function steer(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    if (panel.hidden) answer();
    else choose(chosen + step);
    showChosen();
  } else if (event.key === "Enter" && !event.isComposing) options[chosen]?.click();
  else if (event.key === "Escape" || event.key === "Tab") showResults(false);
}

/** @param {KeyboardEvent} event */
function focusOnSlash(event) {
  const isTyping = /** @type {Element} */ (event.target).matches("input:not([type=radio], [type=checkbox]), select, textarea");
  if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  box.focus({ preventScroll: true });
  closeGloss();
  box.select();
}

export function startSearch() {
  box.addEventListener("input", answer);
  box.addEventListener("focus", answer);
  box.addEventListener("keydown", steer);
  document.addEventListener("keydown", focusOnSlash);
  document.addEventListener("click", ({ target }) => {
    if (target === box) return;
    showResults(false);
    if (resultList.contains(/** @type {Node} */ (target))) box.blur();
  });
  addEventListener("popstate", () => showResults(false));
  let building = 0;
  followTonight(() => {
    unmark();
    builtIndex = undefined;
    clearTimeout(building);
    // A search of one letter is the widest, so it readies the code for the first key.
    building = setTimeout(() => search("s", index()), 200);
  });
}

// A term's summary, shown in place. It takes an entry in the history, so that Back closes it.

import { followMix } from "./data.js";
import { all, make, targetOf } from "./dom.js";
import { inBrief, nameOf } from "./entries.js";
import { say } from "./language.js";
import { stepBackInPlace } from "./place.js";

const MOST_LETTERS = { inAll: 300, inLine: 80 };
/** @type {{ term: HTMLElement, box: HTMLElement } | null} */
let gloss = null;

/** The term whose summary is open. */
export const glossedTerm = () => gloss?.term;

/** Takes it off the page, and leaves the history to the caller. */
export function removeGloss() {
  if (gloss?.box.contains(document.activeElement)) gloss.term.focus({ preventScroll: true });
  gloss?.box.remove();
  gloss = null;
}

export function closeGloss() {
  if (!gloss) return;
  removeGloss();
  stepBackInPlace();
}

/** @param {HTMLAnchorElement} term */
export function openGloss(term) {
  const state = { ...history.state, gloss: all(".term").indexOf(term) };
  if (gloss) history.replaceState(state, "");
  else history.pushState(state, "");
  show(term);
}

/** @param {HTMLAnchorElement} term */
function show(term) {
  removeGloss();
  const entry = /** @type {HTMLElement} */ (targetOf(term.hash));
  const lines = inBrief(entry);
  const most = Math.max(MOST_LETTERS.inAll / lines.length, MOST_LETTERS.inLine);
  const cut = (/** @type {string} */ text) => (text.length > most ? `${text.slice(0, text.lastIndexOf(" ", most))} …` : text);
  const box = make(
    "div",
    { class: "gloss", role: "dialog", "aria-label": nameOf(entry), tabindex: -1, keydown: keepFocusInside },
    make("b", {}, nameOf(entry)),
    lines.map(([name, rule]) => make("p", {}, name && make("i", {}, name), name && rule && " – ", cut(rule))),
    make(
      "div",
      {},
      make("a", { class: "button main", href: term.hash }, say("read-more")),
      make("button", { type: "button", click: closeGloss }, say("close")),
    ),
  );
  document.body.append(box);
  gloss = { term, box };
  position();
  box.focus({ preventScroll: true });
}

/** Below its term, or else above it, or else wherever it is clear of the search box. */
function position() {
  if (!gloss) return;
  const { term, box } = gloss;
  const at = term.getBoundingClientRect();
  const highest = document.querySelector(".search")?.getBoundingClientRect().bottom ?? 0;
  const fitsBelow = at.bottom + box.offsetHeight + 8 < innerHeight;
  const widest = document.documentElement.clientWidth - box.offsetWidth - 8;
  box.style.left = `${Math.max(8, Math.min(at.left, widest))}px`;
  box.style.top = `${scrollY + (fitsBelow ? at.bottom + 6 : Math.max(at.top - box.offsetHeight - 6, highest))}px`;
}

/** @param {KeyboardEvent} event */
function keepFocusInside(event) {
  if (event.key !== "Tab" || !gloss) return;
  event.preventDefault();
  const stops = all("a, button", gloss.box);
  if (event.shiftKey) stops.reverse();
  stops[(stops.findIndex((stop) => stop === event.target) + 1) % stops.length].focus();
}

/** After Back, Forward or a reload, the history says whether a term is open. */
function followHistory() {
  /** @type {HTMLAnchorElement | undefined} */
  const term = /** @type {HTMLAnchorElement[]} */ (all(".term"))[history.state?.gloss];
  // Once the reader's place has been found again.
  if (term?.offsetParent) requestAnimationFrame(() => show(term));
  else removeGloss();
}

export function startGlosses() {
  followMix(closeGloss);
  document.addEventListener("keydown", (event) => event.key === "Escape" && closeGloss());
  addEventListener("popstate", followHistory);
  addEventListener("load", followHistory);
  let width = innerWidth;
  // A phone's address bar changes the height whenever the reader scrolls.
  addEventListener("resize", () => width !== (width = innerWidth) && position());
}

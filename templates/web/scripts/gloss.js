// A term's summary, shown in place. One is open at a time.

import { make, targetOf } from "./dom.js";
import { gist, nameOf } from "./entries.js";
import { say } from "./language.js";

/** @type {{ term: HTMLElement, box: HTMLElement } | null} */
let gloss = null;

/** The term whose summary is open. */
export const glossedTerm = () => gloss?.term;

export function closeGloss({ refocus = false } = {}) {
  if (refocus) gloss?.term.focus({ preventScroll: true });
  gloss?.box.remove();
  gloss = null;
}

/** @param {HTMLAnchorElement} term */
export function openGloss(term) {
  const entry = targetOf(term.hash);
  if (!entry) return;
  const text = gist(entry);
  const box = make(
    "div",
    { class: "gloss", role: "dialog", "aria-label": nameOf(entry), tabindex: -1 },
    make("b", {}, nameOf(entry)),
    make("p", {}, text.length > 300 ? `${text.slice(0, text.lastIndexOf(" ", 300))} …` : text),
    make(
      "div",
      {},
      make("a", { class: "button main", href: term.hash }, say("read-more")),
      make("button", { type: "button", click: () => closeGloss({ refocus: true }) }, say("close")),
    ),
  );
  document.body.append(box);
  const at = term.getBoundingClientRect();
  const fitsBelow = at.bottom + box.offsetHeight + 8 < innerHeight;
  const widest = document.documentElement.clientWidth - box.offsetWidth - 8;
  box.style.left = `${Math.max(8, Math.min(at.left, widest))}px`;
  box.style.top = `${scrollY + (fitsBelow ? at.bottom + 6 : at.top - box.offsetHeight - 6)}px`;
  box.focus({ preventScroll: true });
  gloss = { term, box };
}

// Following links: a term shows its summary, and any other link opens whatever hides its target.

import { targetOf } from "./dom.js";
import { closeGloss, glossedTerm, openGloss } from "./gloss.js";

/**
 * Opens whatever hides an element. True if anything did.
 * @param {HTMLElement | null} target
 */
function reveal(target) {
  let wasHidden = false;
  for (let element = target; element; element = element.parentElement) {
    if (element.matches(".folded:not(.revealed), details:not([open])")) wasHidden = true;
    if (element.matches(".folded")) element.classList.add("revealed");
    if (element instanceof HTMLDetailsElement) element.open = true;
  }
  return wasHidden;
}

function arrive() {
  const target = targetOf(location.hash);
  if (reveal(target)) target?.scrollIntoView();
}

/** @param {MouseEvent} event */
function follow(event) {
  const clicked = /** @type {Element} */ (event.target);
  /** @type {HTMLAnchorElement | null} */
  const link = clicked.closest("a[href^='#']");
  const wasOpen = glossedTerm() === link;
  if (link || !clicked.closest(".gloss")) closeGloss();
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.matches(".term")) {
    event.preventDefault();
    if (!wasOpen) openGloss(link);
  } else {
    reveal(targetOf(link.hash));
    // The gloss has left the page, and a link that has left it goes nowhere by itself.
    if (!link.isConnected) location.assign(link.href);
  }
}

export function startNavigation() {
  document.addEventListener("click", follow);
  document.addEventListener("keydown", (event) => event.key === "Escape" && closeGloss({ refocus: true }));
  addEventListener("hashchange", arrive);
  addEventListener("load", arrive);
}

// Following links: a term shows its summary, and any other link opens whatever hides its target.

import { targetOf } from "./dom.js";
import { closeGloss, glossedTerm, openGloss, removeGloss, startGlosses } from "./gloss.js";
import { isReturn, keepPlace, startPlaces } from "./place.js";

/**
 * Opens whatever hides an element. True if anything did.
 * @param {HTMLElement | null} target
 */
export function reveal(target) {
  let wasHidden = false;
  for (let element = target; element; element = element.parentElement) {
    if (element.matches(".folded:not(.revealed), details:not([open])")) wasHidden = true;
    if (element.matches(".folded")) element.classList.add("revealed");
    if (element instanceof HTMLDetailsElement) element.open = true;
  }
  return wasHidden;
}

/** @param {Event} event */
function arrive({ type }) {
  if (isReturn() && type !== "load") return;
  const target = targetOf(location.hash);
  // A browser finds nothing by an address that has more after the id, as those of Try it do.
  if ((reveal(target) || location.hash.includes("&")) && !isReturn()) target?.scrollIntoView();
}

/** @param {MouseEvent} event */
function follow(event) {
  const clicked = /** @type {Element} */ (event.target);
  const link = clicked.closest("a");
  if (!link && !clicked.closest(".gloss")) closeGloss();
  if (link && !glossedTerm()) keepPlace(link);
  if (!link?.matches("[href^='#']") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.matches(".term") && targetOf(link.hash)) {
    event.preventDefault();
    if (link === glossedTerm()) closeGloss();
    else openGloss(link);
    return;
  }
  reveal(targetOf(link.hash));
  if (!glossedTerm()) {
    // A browser takes no step for a link to the address that it is at, so Back would skip this place.
    if (link.hash === location.hash) history.pushState(null, "");
    return;
  }
  // The rule takes the summary's entry in the history, so one Back returns to the term.
  event.preventDefault();
  removeGloss();
  history.replaceState(null, "");
  location.replace(link.href);
}

export function startNavigation() {
  startPlaces();
  startGlosses();
  document.addEventListener("click", follow);
  addEventListener("hashchange", arrive);
  addEventListener("load", arrive);
}

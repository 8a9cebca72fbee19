// Each step of the history keeps where the reader was, and what had the focus.
// A browser alone goes back to the rule in the address, however far the reader had gone from it.

import { all } from "./dom.js";

/**
 * @typedef {object} Place
 * @property {number} scroll
 * @property {[id: string, top: number]} [landmark] holds good when what is above it has changed in height
 * @property {[id: string, number: number]} [focus] a stop for Tab, counted within the nearest element that has an id
 */

const STOPS = "a[href], button, summary, input, select, [tabindex]";
const READING_LINE = 100; // pixels from the top, which is just below the search box
/** Milliseconds. Safari refuses a page more than 100 changes to its history in half a minute. */
const AT_REST = 500;
let resting = 0;
/** @type {{ place: Place, focused: HTMLElement } | undefined} where to stay, while the history steps back */
let staying;

const topOf = (/** @type {Element} */ element) => element.getBoundingClientRect().top;

/** @param {string} selector */
function nearest(selector) {
  const shown = all(selector).filter((element) => element.getClientRects().length && !element.parentElement?.closest("#_outline, details"));
  const distances = shown.map((element) => Math.abs(topOf(element) - READING_LINE));
  return shown[distances.indexOf(Math.min(...distances))];
}

/**
 * @param {Element | null} focused
 * @returns {Place}
 */
function here(focused) {
  const landmark = scrollY > 0 ? nearest("main :is(section, tbody, details)[id]") : undefined;
  // The search box would open its results again, and a phone's keyboard.
  const home = focused?.closest(".search") ? null : focused?.parentElement?.closest("[id]");
  return {
    scroll: scrollY,
    landmark: landmark && [landmark.id, topOf(landmark)],
    focus: home ? [home.id, all(STOPS, home).findIndex((stop) => stop === focused)] : undefined,
  };
}

/** @param {Element | null} focused the link that is being followed, which Safari does not focus */
export function keepPlace(focused = document.activeElement) {
  clearTimeout(resting);
  try {
    history.replaceState({ ...history.state, place: here(focused) }, "");
  } catch {
    // A sandboxed viewer keeps no history.
  }
}

/** Takes a step off the history, and leaves the reader where they are. */
export function stepBackInPlace() {
  clearTimeout(resting);
  staying = { place: here(null), focused: /** @type {HTMLElement} */ (document.activeElement) };
  history.back();
}

/** @param {Place} place */
function scrollToPlace({ scroll, landmark: [id, top] = ["", 0] }) {
  const landmark = id ? document.getElementById(id) : null;
  scrollTo(scrollX, landmark?.getClientRects().length ? Math.round(scrollY + topOf(landmark) - top) : scroll);
}

/**
 * What had the focus, if the reader could still see it.
 * @param {Place} place
 */
function stopIn({ focus: [id, number] = ["", 0] }) {
  const home = id ? document.getElementById(id) : null;
  const stop = home && all(STOPS, home)[number];
  const box = stop?.getClientRects()[0];
  return box && box.bottom > 0 && box.top < innerHeight ? stop : null;
}

/** @param {Event} event */
function comeBack({ type }) {
  clearTimeout(resting);
  const { place, focused } = staying ?? { place: history.state?.place };
  staying = undefined;
  if (!place) return;
  // By the next frame, the browser has done its own scrolling, and moved the focus.
  requestAnimationFrame(() => {
    scrollToPlace(place);
    if (type === "load") setTimeout(() => scrollToPlace(place)); // Safari has yet to go to the rule in the address
    const stop = focused ?? stopIn(place) ?? (type === "load" || !place.scroll ? null : nearest("main a[href]"));
    stop?.focus({ preventScroll: true });
  });
}

/** Has the reader been at this step of the history before? */
export const isReturn = () => Boolean(history.state?.place);

export function startPlaces() {
  for (const type of ["scroll", "focusin"]) {
    addEventListener(type, () => {
      clearTimeout(resting);
      resting = setTimeout(() => keepPlace(), AT_REST);
    });
  }
  for (const type of ["popstate", "load"]) addEventListener(type, comeBack);
}

// Try it: opens a position that the reader can change, undoes the changes, and keeps it in the address.

import { followMix } from "../data.js";
import { all, make, setAddress, targetOf } from "../dom.js";
import { say } from "../language.js";

/**
 * @typedef {object} Session what the shell lends to one kind of Try it
 * @property {HTMLElement} example
 * @property {HTMLElement} body to be filled
 * @property {(position: string) => void} change shows a new position, which can be undone
 * @property {(text: string) => void} tell
 */

/** @typedef {(session: Session) => (position: string) => boolean} Opener what it gives shows a position, if it can be read */
/** @typedef {{ go: (position: string) => void, close: () => void, past: string[] }} Panel */

/**
 * @param {HTMLElement} example
 * @param {string} [position]
 */
function keepInAddress(example, position) {
  const at = position === undefined ? "" : `&at=${encodeURIComponent(position).replace(/%2C/g, ",")}`;
  setAddress(`${location.pathname}${location.search}#${example.id}${at}`);
}

/**
 * @param {HTMLElement} opener the button, which knows the example's own position
 * @param {Opener} open
 * @param {string[]} past the positions so far, if it was open before
 * @returns {Panel}
 */
function openPanel(opener, open, past) {
  const example = /** @type {HTMLElement} */ (opener.closest(".example"));
  const start = opener.dataset.start ?? "";
  const body = make("div");
  const status = make("p", { class: "told", role: "status" });
  const tell = (/** @type {string} */ text) => void (status.textContent = text);
  const button = (/** @type {string} */ word, /** @type {() => unknown} */ click) => make("button", { type: "button", click }, say(word));
  const undo = button("try-undo", () => past.length > 1 && past.pop() !== undefined && settle());
  const buttons = [undo, button("try-again", () => go(start)), button("try-copy", copy), button("try-done", done)];
  const panel = make("div", { class: "trying", role: "group", "aria-label": say("try-it"), tabindex: -1 });
  panel.append(body, status, make("div", { class: "tools" }, buttons));
  example.append(panel);
  example.classList.add("is-tried");
  const show = open({ example, body, change: go, tell });
  const now = () => past[past.length - 1];

  function draw() {
    if (!show(now())) {
      past.splice(0, past.length, start);
      show(start);
      tell(say("try-unreadable"));
    }
    undo.setAttribute("aria-disabled", String(past.length < 2));
  }

  function settle() {
    draw();
    keepInAddress(example, now());
  }

  /** @param {string} position */
  function go(position) {
    if (position !== now()) past.push(position);
    settle();
  }

  function copy() {
    keepInAddress(example, now());
    // A page that is served without HTTPS has no clipboard.
    tell(say("try-in-address"));
    navigator.clipboard?.writeText(location.href).then(() => tell(say("try-copied")), () => {});
  }

  function close() {
    panel.remove();
    example.classList.remove("is-tried");
  }

  function done() {
    close();
    past.length = 0;
    if (targetOf(location.hash) === example) keepInAddress(example);
    opener.focus();
  }

  if (!past.length) past.push(start);
  draw();
  return { go, close, past };
}

/**
 * @param {string} kind as in the buttons' `data-try`
 * @param {Opener} open
 */
export function offerTryIt(kind, open) {
  const selector = `[data-try="${kind}"]`;
  /** @type {Map<Element, Panel>} by example */
  const panels = new Map();

  /**
   * @param {Element} example
   * @param {string[]} past
   */
  function reopen(example, past) {
    panels.get(example)?.close();
    panels.delete(example);
    /** @type {HTMLElement | null} */
    const opener = example.querySelector(selector);
    if (opener) panels.set(example, openPanel(opener, open, past));
    return panels.get(example);
  }

  function arrive() {
    const example = targetOf(location.hash);
    const position = new URLSearchParams(location.hash.slice(1)).get("at");
    if (position === null || !example?.matches(".example") || !example.querySelector(selector)) return;
    example.setAttribute("open", "");
    reopen(example, panels.get(example)?.past ?? [])?.go(position);
  }

  document.addEventListener("click", (event) => {
    const example = /** @type {Element} */ (event.target).closest(selector)?.closest(".example");
    if (example && reopen(example, [])) all(".trying", example)[0].focus();
  });
  // Another mix of variants may have other rules for the same position.
  followMix(() => {
    for (const [example, { past }] of [...panels]) if (past.length && example.isConnected) reopen(example, past);
  });
  addEventListener("hashchange", arrive);
  arrive();
}

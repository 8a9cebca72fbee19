// Try it: opens a position that the reader can change, undoes the changes, and keeps it in the address.

import { followMix } from "../data.js";
import { all, make, setAddress, targetOf } from "../dom.js";
import { say } from "../language.js";

/**
 * @typedef {object} Session what the shell lends to one kind of Try it
 * @property {HTMLElement} example
 * @property {HTMLElement} body to be filled
 * @property {(position: string) => void} change shows a new position, which can be undone
 * @property {(question: string) => void} asks keeps in the address what is asked, where the position does not say
 * @property {(text: string) => void} tell
 */

/**
 * What it gives shows a position, if it can be read. A blank question is the example's own; with none, it stays as it is.
 * @typedef {(session: Session) => (position: string, question?: string) => boolean} Opener
 */
/** @typedef {{ go: (position: string, question?: string) => void, close: () => void, past: string[], question: () => string }} Panel */

/**
 * @param {HTMLElement} example
 * @param {string} [position]
 */
function keepInAddress(example, position, question = "") {
  const ask = question && `&ask=${encodeURIComponent(question)}`;
  const at = position === undefined ? "" : `&at=${encodeURIComponent(position).replace(/%2C/g, ",")}`;
  setAddress(`${location.pathname}${location.search}#${example.id}${ask}${at}`);
}

/**
 * @param {HTMLElement} opener the button, which knows the example's own position
 * @param {Opener} open
 * @param {string[]} past the positions so far, if it was open before
 * @param {string} question
 * @returns {Panel}
 */
function openPanel(opener, open, past, question) {
  const example = /** @type {HTMLElement} */ (opener.closest(".example"));
  const start = opener.dataset.start ?? "";
  const body = make("div");
  const status = make("p", { class: "told", role: "status" });
  const tell = (/** @type {string} */ text) => void (status.textContent = text);
  const button = (/** @type {string} */ word, /** @type {() => unknown} */ click) => make("button", { type: "button", click }, say(word));
  const undo = button("try-undo", () => past.length > 1 && past.pop() !== undefined && settle());
  const buttons = [undo, button("try-again", () => go(start, "")), button("try-copy", copy), button("try-done", done)];
  const panel = make("div", { class: "trying", role: "group", "aria-label": say("try-it"), tabindex: -1 });
  panel.append(body, status, make("div", { class: "tools" }, buttons));
  example.append(panel);
  example.classList.add("is-tried");
  const show = open({ example, body, change: go, asks, tell });
  const now = () => past[past.length - 1];
  let isOpen = false; // opening it changes nothing, so leaves the address alone

  /** @param {string} asked */
  function asks(asked) {
    question = asked;
    if (isOpen) keepInAddress(example, now(), question);
  }

  /** @param {string} [asked] */
  function draw(asked) {
    if (!show(now(), asked)) {
      past.splice(0, past.length, start);
      show(start, "");
      tell(say("try-unreadable"));
    }
    undo.setAttribute("aria-disabled", String(past.length < 2));
  }

  /** @param {string} [asked] */
  function settle(asked) {
    draw(asked);
    keepInAddress(example, now(), question);
  }

  /** @type {Panel["go"]} */
  function go(position, asked) {
    if (position !== now()) past.push(position);
    settle(asked);
  }

  function copy() {
    keepInAddress(example, now(), question);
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
  draw(question);
  isOpen = true;
  return { go, close, past, question: () => question };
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
  function reopen(example, past, question = "") {
    panels.get(example)?.close();
    panels.delete(example);
    /** @type {HTMLElement | null} */
    const opener = example.querySelector(selector);
    if (opener) panels.set(example, openPanel(opener, open, past, question));
    return panels.get(example);
  }

  function arrive() {
    const example = targetOf(location.hash);
    const link = new URLSearchParams(location.hash.slice(1));
    const position = link.get("at");
    if (position === null || !example?.matches(".example") || !example.querySelector(selector)) return;
    example.setAttribute("open", "");
    reopen(example, panels.get(example)?.past ?? [])?.go(position, link.get("ask") ?? "");
  }

  document.addEventListener("click", (event) => {
    const example = /** @type {Element} */ (event.target).closest(selector)?.closest(".example");
    if (example && reopen(example, [])) all(".trying", example)[0].focus();
  });
  // Another mix of variants may have other rules for the same position.
  followMix(() => {
    for (const [example, { past, question }] of [...panels]) if (past.length && example.isConnected) reopen(example, past, question());
  });
  addEventListener("hashchange", arrive);
  arrive();
}

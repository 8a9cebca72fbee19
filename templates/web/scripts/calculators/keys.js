// The score pad's own keys, at the foot of the screen. A phone's number pad has no Next and no minus,
// and knows nothing of the game: here a count is one tap, and so is a purse.

/** @import { Input } from "./types.js" */
import { make } from "../dom.js";
import { inDigits, say } from "../language.js";
import { controlsIn, retype, withOtherSign } from "./fields.js";

/** @typedef {{ input: Input, bounds?: number[] }} Wanted a sum of pieces has no bounds */

const MOST_KEYS = 21; // three lines of seven
/** @type {WeakMap<EventTarget, Wanted>} */
const wanted = new WeakMap();

/**
 * @param {HTMLInputElement} box
 * @param {Wanted} keys
 */
export function giveKeys(box, keys) {
  // With more pieces than keys, the phone's own keyboard will have to do.
  if (keys.input.parts.length > MOST_KEYS) return box;
  box.setAttribute("inputmode", "none");
  wanted.set(box, keys);
  return box;
}

/** @type {(text: string, click: () => void, more?: Record<string, string>) => HTMLElement} */
const key = (text, click, more = {}) => make("button", { type: "button", tabindex: -1, click, ...more }, text);

/**
 * @param {HTMLInputElement} box
 * @param {Wanted} keys
 * @param {() => void} next
 * @returns {[across: number, keys: HTMLElement[]]}
 */
function keysFor(box, { input, bounds = [] }, next) {
  const erase = (/** @type {RegExp} */ last) => key("⌫", () => retype(box, box.value.replace(last, "")), { "aria-label": say("pad-erase") });
  const onward = key(say("next"), next, { class: "main" });
  const inLines = (/** @type {number} */ count, /** @type {number} */ most) => Math.max(Math.ceil(count / Math.ceil(count / most)), 3);
  if (input.parts.length) {
    const add = (/** @type {number} */ part) => {
      retype(box, [box.value.trim(), String(part)].filter(Boolean).join(" + "));
      box.scrollLeft = box.scrollWidth;
    };
    const pieces = input.parts.map((part) => key(inDigits(part, input.symbol), () => add(part)));
    return [inLines(pieces.length, 4), [...pieces, make("div", {}, erase(/[\s+]*[^\s+]*[\s+]*$/), onward)]];
  }
  const [least, most] = bounds;
  if (most - least < MOST_KEYS) {
    const choose = (/** @type {number} */ value) => {
      retype(box, String(value));
      next();
    };
    const values = Array.from({ length: most - least + 1 }, (_, n) => key(inDigits(least + n), () => choose(least + n)));
    return [inLines(values.length, 7), [...values, make("div", {}, erase(/.+/), onward)]];
  }
  // The first digit takes the place of what was there, as it would after Tab.
  let untouched = box.value;
  box.addEventListener("input", () => (untouched = ""), { once: true });
  const digits = [..."1234567890"].map((digit) => key(digit, () => retype(box, (untouched || box.value === "0" ? "" : box.value) + digit)));
  const sign = least < 0 && key("±", () => retype(box, withOtherSign(box.value)));
  return [5, [...digits, make("div", {}, erase(/.$/), sign, onward)]];
}

/**
 * Shows keys while one of these fields has the focus.
 * @param {HTMLElement} fields
 * @param {() => void} finish after the last field
 */
export function keypad(fields, finish) {
  // A key takes no focus, so the field keeps it.
  const pad = make("div", { class: "keys", role: "group", hidden: "", mousedown: (event) => event.preventDefault() });

  /** @param {HTMLInputElement} box */
  function next(box) {
    const controls = controlsIn(fields).filter((control) => control.offsetParent);
    const following = controls[controls.indexOf(box) + 1];
    if (!following) return finish();
    following.focus({ preventScroll: true });
    following.scrollIntoView({ block: "nearest" });
  }

  /** @param {Event} event */
  function open({ target }) {
    const [box, keys] = [/** @type {HTMLInputElement} */ (target), wanted.get(/** @type {EventTarget} */ (target))];
    if (!keys) return;
    const [across, buttons] = keysFor(box, keys, () => next(box));
    const person = box.labels?.[0].querySelector("[data-who]")?.textContent;
    const about = box.closest("fieldset")?.firstElementChild?.textContent ?? keys.input.label;
    const title = make("p", {}, person && make("b", {}, person), " ", about);
    pad.replaceChildren(title, ...buttons);
    pad.setAttribute("aria-label", about);
    pad.style.setProperty("--across", String(across));
    pad.hidden = false;
    document.body.classList.add("has-keys");
    box.scrollIntoView({ block: "nearest" });
  }

  fields.addEventListener("focusin", open);
  fields.addEventListener("click", (event) => pad.hidden && event.target === document.activeElement && open(event));
  fields.addEventListener("focusout", () => (pad.hidden = true));
  fields.addEventListener("keydown", (event) => {
    const box = event.target;
    if (event.key === "Escape") pad.hidden = true;
    if (event.key !== "Enter" || !(box instanceof HTMLInputElement)) return;
    event.preventDefault();
    next(box);
  });
  return pad;
}

// What colt_leaflet/web/reference.py tells the scripts, for the variants that are on.

/** @import { Procedure } from "./calculators/types.js" */
import { all } from "./dom.js";

/** @typedef {number | boolean | string} Item */
/** @typedef {Item | Item[]} Value */
/** @typedef {[name: string, ...parts: any[]]} Formula */

/**
 * @typedef {object} Data
 * @property {Record<string, string>} words those in `SCRIPT_WORDS`
 * @property {string} money where the symbol (¤) and the digits (#) go
 * @property {string} thousands
 * @property {[slug: string, title: string]} game the same in every language
 * @property {Record<number, number>} [charactersEach] by the number of players
 * @property {Record<string, Procedure>} calculators
 * @property {string[]} [builtWith] the variants of a page that has no tick-boxes
 * @property {import("./variants/tick-boxes.js").Switching} [switching] on a page with tick-boxes
 */

/** @type {Data} */
export const data = JSON.parse(document.getElementById("_data")?.textContent ?? "");

/** @type {(() => void)[]} */
const followers = [];

/**
 * Calls `follower` now, and after each switch of variants, once the page and `data` have changed.
 * @param {() => void} follower
 */
export function followMix(follower) {
  followers.push(follower);
  follower();
}

/**
 * Draws each element that matches, once it is on the page, and again when what it reads has changed.
 * @template T
 * @param {string} selector
 * @param {(home: HTMLElement) => T} read
 * @param {(home: HTMLElement, found: T) => void} draw
 */
export function eachWidget(selector, read, draw) {
  /** @type {WeakMap<HTMLElement, string>} */
  const drawn = new WeakMap();
  followMix(() => {
    for (const home of all(selector)) {
      const found = read(home);
      const state = JSON.stringify([found]);
      if (drawn.get(home) !== state) draw(home, found);
      drawn.set(home, state);
    }
  });
}

/** @param {Partial<Data>} changed what another mix of variants has in place of the last one's */
export function takeData(changed) {
  Object.assign(data, changed);
  for (const follower of followers) follower();
}

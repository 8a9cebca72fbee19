// The variants' tick-boxes, and the page and the data that follow them.

/** @import { Terms } from "./choice.js" */
/** @import { Setter, Slot } from "./slots.js" */
import { data, takeData } from "../data.js";
import { all } from "../dom.js";
import { asManyAsFit, goTogether, required, withNeeds } from "./choice.js";
import { membersOf, parsed, settersIn } from "./slots.js";

/** @typedef {Terms & { slots: Slot[], data: string }} Switching */

const terms = data.switching ?? { variants: [], limits: [], counts: [], slots: [], data: "" };
const wovenData = parsed(terms.data);
/** @type {Setter[] | undefined} */
let setters;
/** @type {string[]} what the reader has asked for, the latest first */
let ticked = [];
let shown = "";

/** @type {(id: string, other: string) => boolean} */
const brings = (id, other) => withNeeds(terms, [id]).some((one) => one.id === other);

/**
 * @param {string} id
 * @param {boolean} isOn
 */
export function tick(id, isOn) {
  // What came only because another needed it stays, as it looked as if it would.
  const needed = withNeeds(terms, ticked).map((one) => one.id);
  ticked = isOn ? [id, ...ticked] : [...new Set([...ticked, ...needed])].filter((one) => !brings(one, id));
}

/**
 * As an address gives them, where those that the count requires are not the reader's own choice.
 * @param {string[]} ids
 * @param {number} players
 */
export function tickOnly(ids, players) {
  const anyway = required(terms, players, []);
  ticked = ids.filter((id) => !anyway.includes(id));
}

/** @param {string[]} ids */
function show(ids) {
  if (ids.join() === shown) return;
  shown = ids.join();
  setters ??= [document.body, wovenData].flatMap((root) => settersIn(root, terms.slots));
  const gone = Object.keys(membersOf(wovenData)).map((key) => [key, undefined]);
  const on = new Set(ids.map((id) => terms.variants.findIndex((one) => one.id === id)));
  for (const set of setters) set(on);
  takeData({ ...Object.fromEntries(gone), ...membersOf(wovenData) });
}

/**
 * Makes the page that of the variants that suit this count, and gives their ids.
 * @param {number} players or 0
 */
export function switchFor(players) {
  const musts = required(terms, players, ticked);
  const kept = asManyAsFit(terms, [...musts, ...ticked], players);
  ticked = ticked.filter((id) => kept.includes(id));
  const ids = withNeeds(terms, kept).map(({ id }) => id);
  show(ids);
  /** @type {HTMLInputElement[]} */
  const boxes = all("#_tonight [name=variants]");
  for (const box of boxes) {
    const id = box.value;
    box.checked = ids.includes(id);
    box.disabled = box.checked
      ? musts.some((one) => brings(one, id))
      : !goTogether(terms, [...required(terms, players, [id]), id], players);
  }
  return ids;
}

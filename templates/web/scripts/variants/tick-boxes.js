// The variants' tick-boxes, and the page and the data that follow them.

/** @import { Data } from "../data.js" */
/** @import { Terms } from "./choice.js" */
/** @import { Setter, Slot } from "./slots.js" */
import { data, takeData } from "../data.js";
import { all } from "../dom.js";
import { goTogether, required, settled, withNeeds } from "./choice.js";
import { membersOf, parsed, settersIn } from "./slots.js";

/** @typedef {Terms & { slots: Slot[], data: string }} Switching */

const terms = data.switching ?? { variants: [], limits: [], counts: [], slots: [], data: "" };
const wovenData = parsed(terms.data);
/** @type {Map<string, Data>} by mix */
const dataOf = new Map([["", { ...data }]]);
/** @type {Setter[] | undefined} */
let pageSetters;
/** @type {Setter[] | undefined} */
let dataSetters;
/** @type {Partial<Data> | undefined} the plain game's, less all that varies */
let constant;
let shown = "";

/** @type {(id: string, other: string) => boolean} */
const brings = (id, other) => withNeeds(terms, [id]).some((one) => one.id === other);
const numbersOf = (/** @type {string[]} */ ids) => new Set(ids.map((id) => terms.variants.findIndex((one) => one.id === id)));
/** @type {() => HTMLInputElement[]} */
const boxes = () => all("#_tonight [name=variants]");

/**
 * Those that would be on, if these were asked for.
 * @param {string[]} wanted
 * @param {number} players or 0
 */
export const variantsAt = (wanted, players) => settled(terms, wanted, players);

/**
 * Can so many play with just these on?
 * @param {string[]} on
 * @param {number} players
 */
export const suits = (on, players) => variantsAt(on, players).sort().join() === [...on].sort().join();

/**
 * What is asked for after a tap, the latest first. One that waits for another count goes on waiting.
 * @param {string[]} wanted
 * @param {string} id
 * @param {boolean} isOn
 * @param {number} players
 */
export function afterTicking(wanted, id, isOn, players) {
  const before = variantsAt(wanted, players);
  // What came only because another needed it stays, as it looked as if it would.
  if (!isOn) return [...new Set([...wanted, ...ownChoice(before, players)])].filter((one) => !brings(one, id));
  const after = variantsAt([id, ...wanted], players);
  return [id, ...wanted.filter((one) => after.includes(one) || !before.includes(one))];
}

/**
 * Of those that are on, the ones that the count did not bring.
 * @param {string[]} ids
 * @param {number} players
 */
export function ownChoice(ids, players) {
  const anyway = required(terms, players, []);
  return ids.filter((id) => !anyway.includes(id));
}

/**
 * What `data` is with these on, whatever the page shows.
 * @param {string[]} ids as `variantsAt` gives them
 */
export function dataWith(ids) {
  const known = dataOf.get(ids.join());
  if (known) return known;
  constant ??= { ...data, ...Object.fromEntries(Object.keys(membersOf(wovenData)).map((key) => [key, undefined])) };
  dataSetters ??= settersIn(wovenData, terms.slots);
  const on = numbersOf(ids);
  for (const set of dataSetters) set(on);
  const found = /** @type {Data} */ ({ ...constant, ...membersOf(wovenData) });
  dataOf.set(ids.join(), found);
  return found;
}

/** @param {string[]} ids */
function show(ids) {
  if (ids.join() === shown) return;
  shown = ids.join();
  pageSetters ??= settersIn(document.body, terms.slots);
  const on = numbersOf(ids);
  for (const set of pageSetters) set(on);
  takeData({ ...Object.fromEntries(Object.keys(data).map((key) => [key, undefined])), ...dataWith(ids) });
}

/**
 * Makes the page that of the variants that suit this count, and gives their ids.
 * @param {string[]} wanted
 * @param {number} players or 0
 */
export function switchFor(wanted, players) {
  const [ids, musts] = [variantsAt(wanted, players), required(terms, players, wanted)];
  show(ids);
  for (const box of boxes()) {
    const id = box.value;
    box.checked = ids.includes(id);
    box.disabled = box.checked
      ? musts.some((one) => brings(one, id))
      : !goTogether(terms, [...required(terms, players, [id]), id], players);
  }
  return ids;
}

/**
 * The entries that describe only variants that are off. Until the count is known, one that some count brings may be on.
 * @param {string[]} on
 * @param {number} players or 0
 */
export function entriesOff(on, players) {
  const counts = players ? [] : terms.variants.flatMap(({ ruleAt }) => ruleAt).filter((count) => goTogether(terms, on, count));
  const possible = [...on, ...counts.flatMap((count) => variantsAt(on, count))];
  const about = (/** @type {HTMLElement} */ box) => box.dataset.about?.split(" ") ?? [];
  const live = boxes().filter(({ value }) => possible.includes(value)).flatMap(about);
  return boxes().flatMap(about).filter((id) => !live.includes(id));
}

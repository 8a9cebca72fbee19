// Keeps Tonight's game in the address, for sharing, and in the browser, for coming back.

import { data } from "../data.js";
import { setAddress } from "../dom.js";
import { keyFor, store, stored } from "../storage.js";

/** @typedef {{ players: number, variants: string[], with: string[], me: string[] }} Choice 0 players is any */

const KEYS = /** @type {const} */ (["players", "variants", "with", "me"]);
const EVENING = 12 * 60 * 60 * 1000; // so that next week's table does not inherit tonight's rules
const storageKey = keyFor(`_tonight ${data.builtWith ?? ""}`);

const pairsIn = (/** @type {string} */ query) => query.replace(/^\?/, "").split("&").filter(Boolean);
const isOwn = (/** @type {string} */ pair) => KEYS.some((key) => key === pair.split("=")[0]);

/**
 * @param {string} query
 * @returns {Choice} which may name what the page does not have
 */
export function choiceIn(query) {
  const decoded = (/** @type {string} */ text) => new URLSearchParams(`id=${text}`).get("id")?.toLowerCase() ?? "";
  const [players, variants, ticked, me] = KEYS.map((key) => {
    const typed = pairsIn(query).find((pair) => pair.startsWith(`${key}=`))?.slice(key.length + 1) ?? "";
    // A comma may be part of a file's name, or have been escaped by whatever passed the address on.
    return [...new Set([...typed.split(",").map(decoded), ...decoded(typed).split(",")])].filter(Boolean);
  });
  return { players: Number(players.pop()) || 0, variants, with: ticked, me };
}

/** @param {Choice} choice */
export const queryOf = (choice) =>
  KEYS.flatMap((key) => {
    const values = [choice[key] || []].flat().map(encodeURIComponent);
    return values.length ? `${key}=${values.join(",")}` : [];
  }).join("&");

/** @param {string} own */
export function keepInAddress(own) {
  const query = [...pairsIn(own), ...pairsIn(location.search).filter((pair) => !isOwn(pair))].join("&");
  if (query !== location.search.slice(1)) setAddress(location.pathname + (query && `?${query}`) + location.hash);
}

/** @param {string} query */
export function keep(query) {
  keepInAddress(query);
  store(storageKey, `${Date.now() + EVENING}?${query}`);
}

/** The address's query, or else this evening's. Null if nothing was ever chosen in this browser. */
export function keptQuery() {
  if (pairsIn(location.search).some(isOwn)) return location.search;
  const [until, query] = stored(storageKey)?.split("?") ?? [];
  if (query === undefined) return null;
  return Date.now() < Number(until) ? query : "";
}

// Tonight's game: switch variants, fold away what does not apply, and keep the choice in the address.

import { all, one, setAddress } from "./dom.js";
import { say } from "./language.js";
import { switchFor, tick, tickOnly } from "./variants/tick-boxes.js";

/**
 * @typedef {object} Tonight
 * @property {number} players 0, until it is chosen
 * @property {{ id: string, name: string }[]} characters those that are ticked
 * @property {string[]} names of those characters
 * @property {string[]} variants the ids of those that are on
 */

const KEYS = ["players", "variants", "with", "me"];
/** @type {Tonight} */
let tonight = { players: 0, characters: [], names: [], variants: [] };
/** @type {string[] | null} */
let choices = null;
/** @type {((tonight: Tonight) => void)[]} */
const followers = [];

/** @type {(name: string) => HTMLInputElement[]} */
const inputs = (name) => all(`#_tonight input[name=${name}]`);
const picked = (/** @type {string} */ name) => inputs(name).filter((input) => input.checked && input.value);
const labelOf = (/** @type {HTMLElement} */ input) => input.dataset.label ?? "";
const playerCount = () => Number(picked("players")[0]?.value ?? 0);

/**
 * Calls `follower` now, and after each change.
 * @param {(tonight: Tonight) => void} follower
 */
export function followTonight(follower) {
  followers.push(follower);
  follower(tonight);
}

/**
 * As if the reader had chosen this count. False if Tonight's game does not offer it.
 * @param {number} count or 0, for any
 */
export function setPlayers(count) {
  const input = inputs("players").find(({ value }) => Number(value) === count);
  if (!input) return false;
  input.checked = true;
  keepingInView(document.elementFromPoint(innerWidth / 2, innerHeight / 2), apply);
  return true;
}

/**
 * Makes a change, and scrolls so that an element, or the nearest around it that is left, stays put.
 * @param {Element | null} element
 * @param {() => void} change
 */
function keepingInView(element, change) {
  /** @type {[Element, number][]} */
  const tops = [];
  for (let outer = element; outer; outer = outer.parentElement) tops.push([outer, outer.getBoundingClientRect().top]);
  change();
  const [anchor, top] = tops.find(([outer]) => outer.getClientRects().length) ?? [];
  if (anchor) scrollBy(0, anchor.getBoundingClientRect().top - Number(top));
}

/**
 * @param {number} players
 * @param {string[]} present
 */
function fold(players, present) {
  for (const element of all("[data-players], [data-character], .folded")) {
    const [least, most, ...gaps] = element.dataset.players?.split(" ").map(Number) ?? [];
    const wrongCount = players && (players < least || players > most || gaps.includes(players));
    const character = element.dataset.character;
    const absent = character && present.length && !present.includes(character);
    element.classList.toggle("folded", Boolean(wrongCount || absent));
    element.classList.remove("revealed");
  }
  document.body.classList.toggle("by-count", players > 0);
}

function keepInAddress() {
  if (!choices) return;
  const others = location.search.slice(1).split("&").filter((pair) => pair && !KEYS.includes(pair.split("=")[0]));
  const query = [...choices, ...others].join("&");
  if (query === location.search.slice(1)) return;
  setAddress(location.pathname + (query && `?${query}`) + location.hash);
}

function apply() {
  const players = playerCount();
  const variants = switchFor(players);
  const [mine] = picked("me");
  if (mine && picked("with").length) for (const input of inputs("with")) input.checked ||= input.value === mine.value;
  const characters = picked("with").map((input) => ({ id: input.value, name: labelOf(input) }));
  const names = characters.map(({ name }) => name);
  tonight = { players, characters, names, variants };

  // Until there is one for each player, any of the others may be at the table.
  const missing = names.length && Math.min(players, inputs("with").length) - names.length;
  const hides = missing <= 0 && names.length > 0 && names.length < inputs("with").length;
  fold(players, hides ? characters.map(({ id }) => id) : []);
  for (const note of all(".yours")) note.hidden = note.dataset.for !== mine?.value;
  for (const status of all("#_tonight .seats")) status.textContent = missing > 0 ? say("tick-more", { count: missing }) : "";
  const said = [...picked("players"), ...picked("variants")].map(labelOf);
  if (hides) said.push(say("only", { names: names.join(", ") }));
  if (mine) said.push(say("pair", { key: say("you-are"), value: labelOf(mine) }));
  one(".chosen").textContent = said.join(" · ");

  const valuesOf = (/** @type {string} */ key) => picked(key).map(({ value }) => encodeURIComponent(value));
  choices = KEYS.filter((key) => picked(key).length).map((key) => `${key}=${valuesOf(key).join(",")}`);
  keepInAddress();
  for (const follower of followers) follower(tonight);
}

/** @param {string} query */
function takeFrom(query) {
  const pairs = query.slice(1).split("&").filter((pair) => pair.includes("="));
  const asked = (/** @type {string} */ key) => {
    const typed = pairs.find((pair) => pair.startsWith(`${key}=`))?.slice(key.length + 1) ?? "";
    const decoded = (/** @type {string} */ text) => new URLSearchParams(`id=${text}`).get("id")?.toLowerCase() ?? "";
    // A comma may be part of a file's name, or have been escaped by whatever passed the address on.
    return [...typed.split(",").map(decoded), ...decoded(typed).split(",")];
  };
  const take = (/** @type {string} */ key) => {
    for (const input of inputs(key)) input.checked = asked(key).includes(input.value) || input.defaultChecked;
  };
  take("players");
  tickOnly(asked("variants"), playerCount());
  switchFor(playerCount()); // first, since a variant may bring characters
  take("with");
  take("me");
  apply();
}

export function startTonight() {
  const form = document.querySelector("#_tonight form");
  if (!form) return;
  form.addEventListener("change", (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.name === "variants") tick(input.value, input.checked);
    keepingInView(input, apply);
  });
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    keepingInView(form, () => takeFrom(""));
  });
  // Going back returns to a place, not to an earlier choice.
  addEventListener("popstate", keepInAddress);
  takeFrom(location.search);
}

// Tonight's game: fold away what does not apply, and keep the choice in the address.

import { all, one } from "./dom.js";

/** @typedef {{ players: number, names: string[] }} Tonight 0 players and no names, until they are chosen */

/** @type {Tonight} */
let tonight = { players: 0, names: [] };
let search = "";
/** @type {((tonight: Tonight) => void)[]} */
const followers = [];

/**
 * Calls `follower` now, and after each change.
 * @param {(tonight: Tonight) => void} follower
 */
export function followTonight(follower) {
  followers.push(follower);
  follower(tonight);
}

/**
 * @param {number} players
 * @param {string[]} present
 */
function fold(players, present) {
  for (const element of all("[data-players], [data-character]")) {
    const [least, most] = element.dataset.players?.split(" ").map(Number) ?? [];
    const wrongCount = players && (players < least || players > most);
    const character = element.dataset.character;
    const absent = character && present.length && !present.includes(character);
    element.classList.toggle("folded", Boolean(wrongCount || absent));
    element.classList.remove("revealed");
  }
  document.body.classList.toggle("by-count", players > 0);
}

function keepInAddress() {
  if (search !== location.search) history.replaceState(null, "", location.pathname + search + location.hash);
}

/** @param {Record<string, string | undefined>} choices */
function share(choices) {
  const pairs = Object.entries(choices).filter(([, value]) => value);
  const query = pairs.map((pair) => pair.join("=")).join("&");
  search = query && `?${query}`;
  /** @type {HTMLAnchorElement[]} */
  const editions = all("#_editions a");
  for (const link of editions) link.search = search;
  keepInAddress();
}

/** @param {HTMLInputElement[]} inputs */
function apply(inputs) {
  const picked = (/** @type {string} */ name) => inputs.filter((input) => input.name === name && input.checked && input.value);
  const labelOf = (/** @type {HTMLElement} */ input) => input.dataset.label ?? "";
  const [[count], [mine]] = [picked("players"), picked("me")];
  if (mine && picked("with").length) {
    for (const input of inputs) input.checked ||= input.name === "with" && input.value === mine.value;
  }
  const present = picked("with").map((input) => input.value);
  tonight = { players: Number(count?.value ?? 0), names: picked("with").map(labelOf) };

  fold(tonight.players, present);
  for (const note of all(".yours")) note.hidden = note.dataset.for !== mine?.value;
  one(".chosen").textContent = [count, mine].filter(Boolean).map(labelOf).join(" · ");
  share({ players: count?.value, with: present.join(","), me: mine?.value });
  for (const follower of followers) follower(tonight);
}

export function startTonight() {
  const form = document.querySelector("#_tonight form");
  if (!form) return;
  /** @type {HTMLInputElement[]} */
  const inputs = all("input", form);
  const asked = new URLSearchParams(location.search);
  for (const input of inputs) input.checked = (asked.get(input.name) ?? "").split(",").includes(input.value);
  form.addEventListener("change", () => apply(inputs));
  form.addEventListener("reset", () => setTimeout(() => apply(inputs)));
  // Going back returns to a place, not to an earlier choice.
  addEventListener("popstate", keepInAddress);
  apply(inputs);
}

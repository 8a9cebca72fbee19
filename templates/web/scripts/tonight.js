// Tonight's game: the one record of who plays, and by which rules. The panel, the address, the rules
// and the score pads all follow it, and change it only through `setTonight`.

/** @import { Choice } from "./tonight/keeping.js" */
import { data } from "./data.js";
import { all } from "./dom.js";
import { listing, say } from "./language.js";
import { choiceIn, keep, keepInAddress, keptQuery, queryOf } from "./tonight/keeping.js";
import { labelsOf, offered, showChoice, tellBeside } from "./tonight/panel.js";
import { fold, labelAsOff, unlabel } from "./tonight/rules.js";
import { afterTicking, entriesOff, ownChoice, suits, switchFor } from "./variants/tick-boxes.js";

/**
 * @typedef {object} Tonight
 * @property {Choice} choice as it stands: the variants that are on, and the characters that they have
 * @property {number} players as chosen, or else as the characters tell; 0 if neither does
 * @property {string[]} cast the characters that are ticked, if each is one player's
 * @property {string} news what the last change ticked or unticked, unasked
 */

/** @type {Choice} what the reader asked for. Whatever does not suit the rest waits here until it does */
let wanted = choiceIn("");
/** @type {Tonight} */
let tonight = { choice: wanted, players: 0, cast: [], news: "" };
let isUnsaid = true;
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

/** The numbers of players to choose from. In a game that states none, only a score pad asks. */
export function playerCounts() {
  if (offered("players").length) return offered("players").map(Number);
  return Object.values(data.calculators).find(({ tables }) => tables.length > 1)?.tables.map(([players]) => players) ?? [];
}

/**
 * What the ticked characters tell, at the counts that are still possible.
 * @param {Choice} choice
 */
function castOf({ players, variants, with: ticked }) {
  const everyone = offered("with").length;
  const each = (/** @type {number} */ count) => data.charactersEach?.[count] ?? 1;
  const possible = players ? [players] : playerCounts().filter((count) => suits(variants, count));
  const counts = possible.length ? possible : Object.keys(data.charactersEach ?? {}).map(Number);
  const told = possible.filter((count) => count * each(count) === ticked.length);
  // Until every player has theirs, any of the others may be at the table.
  const missing = ticked.length && Math.min(everyone, ...counts.map((count) => count * each(count))) - ticked.length;
  return {
    missing,
    hides: missing <= 0 && ticked.length > 0 && ticked.length < everyone,
    mine: everyone ? Math.max(1, ...counts.map(each)) : Infinity,
    players: players || (told.length === 1 ? told[0] : 0),
    isOneEach: counts.every((count) => each(count) === 1 && (!players || ticked.length <= count)),
  };
}

/**
 * @param {Choice} expected what the reader has reason to expect
 * @param {Choice} now
 */
function newsOf(expected, now) {
  /** @type {(key: "variants" | "me", one: Choice, other: Choice) => string[]} */
  const onlyIn = (key, one, other) => labelsOf(key, one[key].filter((id) => !other[key].includes(id)));
  const on = onlyIn("variants", now, expected);
  const [off, notMine] = [onlyIn("variants", expected, now), onlyIn("me", expected, now)];
  const said = Object.entries({ "now-on": on, "now-off": off, "no-longer-you": notMine });
  return said.flatMap(([word, names]) => (names.length ? say(word, { names: listing(names) }) : [])).join(" ");
}

/** @param {Choice} expected */
function apply(expected) {
  const players = playerCounts().includes(wanted.players) ? wanted.players : 0;
  unlabel();
  const on = switchFor(wanted.variants, players); // first, since a variant may bring characters
  /** @type {(key: keyof Choice, ids: string[]) => string[]} */
  const among = (key, ids) => offered(key).filter((id) => ids.includes(id));
  const choice = { players, variants: among("variants", on), with: among("with", wanted.with), me: wanted.me };
  choice.me = among("me", wanted.me.filter((id) => offered("me").includes(id)).slice(0, castOf(choice).mine));
  if (choice.with.length) choice.with = among("with", [...choice.with, ...choice.me]);
  const cast = castOf(choice);
  tonight = { choice, players: cast.players, cast: cast.isOneEach ? choice.with : [], news: newsOf(expected, choice) };

  fold(offered("players").length ? players : 0, cast.hides ? choice.with : []);
  labelAsOff(entriesOff(on, players));
  for (const note of all(".yours")) note.hidden = !choice.me.includes(note.dataset.for ?? "");
  showChoice(choice, cast, tonight.news);
  if (!isUnsaid) keep(queryOf(choice));
  for (const follower of followers) follower(tonight);
}

/**
 * @param {Partial<Choice>} change its variants are those that are to be on, at its own count
 * @param {number} [players] a count to go on to
 */
export function setTonight(change, players) {
  const variants = change.variants ? ownChoice(change.variants, change.players ?? 0) : wanted.variants;
  wanted = { ...wanted, ...change, variants };
  wanted.players = players ?? wanted.players;
  isUnsaid = false;
  keepingInView(document.elementFromPoint(innerWidth / 2, innerHeight / 2), () => apply(tonight.choice));
}

/** Has neither the address nor this browser ever said what is being played? */
export const isTonightUnsaid = () => isUnsaid;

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

/** @param {HTMLInputElement} input that the reader has just changed */
function take(input) {
  const { name, value, checked, type } = input;
  const expected = { ...tonight.choice };
  const ticked = (/** @type {string[]} */ ids) => [...(checked && value ? [value] : []), ...ids.filter((id) => id !== value)];
  if (name === "players") wanted.players = Number(value);
  if (name === "with") wanted.with = ticked([...wanted.with, ...expected.with]);
  if (name === "variants") {
    wanted.variants = afterTicking(wanted.variants, value, checked, expected.players);
    expected.variants = ticked(expected.variants);
  }
  // Nobody can be a character who is not at the table.
  if (name === "with" && !checked) wanted.me = wanted.me.filter((id) => id !== value);
  if (name === "me") {
    const mine = type === "radio" ? [] : wanted.me.filter((id) => expected.me.includes(id));
    wanted.me = expected.me = ticked(mine);
  }
  isUnsaid = false;
  keepingInView(input, () => {
    tellBeside(input);
    apply(expected);
  });
}

/** @param {string} query */
function takeFrom(query) {
  const asked = choiceIn(query);
  wanted = { ...asked, variants: ownChoice(asked.variants, asked.players) };
  apply(asked);
}

export function startTonight() {
  const form = document.querySelector("#_tonight form");
  form?.addEventListener("change", ({ target }) => take(/** @type {HTMLInputElement} */ (target)));
  form?.addEventListener("reset", (event) => {
    event.preventDefault();
    isUnsaid = false;
    keepingInView(form, () => takeFrom(""));
  });
  // Going back returns to a place, not to an earlier choice.
  addEventListener("popstate", () => keepInAddress(queryOf(tonight.choice)));
  const query = keptQuery();
  isUnsaid = query === null;
  takeFrom(query ?? "");
}

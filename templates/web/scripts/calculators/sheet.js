// A score sheet as data: who plays, and what was typed. It holds no result, so that a variant or a
// new build scores the same entries by its own rules. An entry belongs to a person, never to a column.

/** @import { Procedure } from "./types.js" */
import { say } from "../language.js";

/** @typedef {Record<string, string>} Typed by the control's name: `INPUT[.CHOICE][@SEAT]` */
/** @typedef {{ players: number, seats: string[], typed: Typed }} Round */

/**
 * @typedef {object} Sheet
 * @property {number} players 0 until it is chosen
 * @property {string[]} people in seat order: `1`, `t1` for a team, `_ghost` for a character. The last may sit out
 * @property {Typed} names by id
 * @property {Typed} draft the round in hand
 * @property {Typed} facts those that the game leaves unknown
 * @property {Round[]} rounds
 * @property {number} correcting the number of the round that is open for it, or 0
 * @property {Typed | null} uncorrected what that round held when it was opened
 * @property {string[]} passed the inputs whose empty cells are meant
 * @property {boolean} takesTotals a sum need not be in pieces, as it need not when this sheet was begun
 * @property {Typed} labels of the inputs, for when one is gone
 * @property {string} variants those that it is scored with
 * @property {string} search Tonight's game as a query, when the two last agreed
 * @property {number} recounts how often the pad has changed Tonight's game
 */

/** @returns {Sheet} */
export const blankSheet = () => ({
  players: 0, people: [], names: {}, draft: {}, facts: {}, rounds: [], correcting: 0, uncorrected: null,
  passed: [], takesTotals: false, labels: {}, variants: "", search: "", recounts: 0,
});

/** @type {(found: any, model: object) => boolean} */
const isLike = (found, model) =>
  Object.entries(model).every(([key, value]) => value === null || Object.getPrototypeOf(found[key] ?? Symbol()) === Object.getPrototypeOf(value));

/**
 * With whatever an earlier release did not keep. Throws if no pad wrote it.
 * @param {any} found
 * @returns {Sheet}
 */
export function asSheet(found) {
  const uncorrected = found.rounds[found.correcting - 1]?.typed ?? null;
  const sheet = { uncorrected: uncorrected && { ...uncorrected }, passed: [], takesTotals: true, recounts: 0, ...found };
  const isRound = (/** @type {unknown} */ round) => isLike(round, { players: 0, seats: [], typed: {} });
  if (!isLike(sheet, blankSheet()) || !sheet.rounds.every(isRound)) throw new TypeError();
  return sheet;
}

/** @param {Procedure} procedure */
export const isPad = ({ totals, perPlayer }) => totals.length > 0 || perPlayer;

/** @type {(typed: Typed, name: string) => string} */
export const textOf = (typed, name) => (typeof typed[name] === "string" ? typed[name] : "");

/** @type {(typed: Typed, name: string, text: string) => void} */
export function put(typed, name, text) {
  if (text.trim()) typed[name] = text;
  else delete typed[name];
}

/** @type {(name: string, seat: string) => string} */
export const controlName = (name, seat) => (seat ? `${name}@${seat}` : name);

/** @param {Typed} typed */
export const isEmpty = (typed) => !Object.keys(typed).length;

/** @param {Sheet} sheet */
export const isBlank = (sheet) => !sheet.rounds.length && isEmpty(sheet.draft) && isEmpty(sheet.facts);

/** @type {(typed: Typed, seat: string, procedure: Procedure) => boolean} */
export const hasEntries = (typed, seat, { inputs }) =>
  Object.keys(typed).some((name) => name.endsWith(`@${seat}`)) ||
  inputs.some(({ name, given }) => given === "seat" && typed[name] === seat);

/** @param {string} id */
const isCharacter = (id) => id.startsWith("_");

/**
 * What someone is called until they are given a name.
 * @param {string} id
 * @param {Procedure} procedure
 */
export function defaultName(id, { characters, sides }) {
  if (isCharacter(id)) return textOf(characters, id.slice(1)) || id.slice(1);
  if (textOf(sides, id)) return sides[id];
  return id.startsWith("t") ? say("team", { n: id.slice(1) }) : say("player", { n: id });
}

/** @type {(sheet: Sheet, id: string, procedure: Procedure) => string} */
export const nameOf = (sheet, id, procedure) => textOf(sheet.names, id).trim() || defaultName(id, procedure);

/**
 * The round in hand. It has no seats until the number of players is known.
 * @param {Sheet} sheet
 * @param {Procedure} procedure
 * @returns {Round}
 */
export function roundInHand(sheet, { tables, perPlayer, needsPlayers, seatWord }) {
  if (!sheet.players && needsPlayers && tables.length > 1) return { players: 0, seats: [], typed: sheet.draft };
  const [players, count] = tables.find(([players]) => players >= sheet.players) ?? tables[tables.length - 1];
  if (!perPlayer) return { players, seats: [""], typed: sheet.draft };
  const prefix = seatWord === "team" ? "t" : "";
  const seats = sheet.people.filter((id) => id.startsWith("t") === Boolean(prefix)).slice(0, count);
  for (let n = seats.length + 1; seats.length < count; n++) {
    if (!sheet.people.includes(prefix + n)) seats.push(prefix + n);
  }
  return { players, seats, typed: sheet.draft };
}

/**
 * Puts these first, and keeps the rest behind them.
 * @param {Sheet} sheet
 * @param {string[]} seats
 */
export function seat(sheet, seats) {
  sheet.people = [...new Set([...seats, ...sheet.people])].filter(Boolean);
}

/**
 * Seats these characters, unless someone else has a name or a score: no character takes that over.
 * @param {Sheet} sheet
 * @param {Procedure} procedure
 * @param {string[]} characters
 */
export function castAs(sheet, procedure, characters) {
  if (!procedure.perPlayer || procedure.seatWord !== "player") return;
  const cast = characters.map((id) => `_${id}`);
  const isInUse = (/** @type {string} */ id) =>
    Boolean(textOf(sheet.names, id)) || hasEntries(sheet.draft, id, procedure) || sheet.rounds.some(({ seats }) => seats.includes(id));
  const staying = sheet.people.filter(isInUse);
  if (staying.every(isCharacter) && (cast.length || (isBlank(sheet) && !staying.length))) {
    sheet.people = [...new Set([...sheet.people.filter((id) => staying.length && cast.includes(id)), ...cast, ...staying])];
  } else if (isBlank(sheet)) {
    sheet.people = sheet.people.filter((id) => !isCharacter(id) || isInUse(id) || cast.includes(id));
  }
}

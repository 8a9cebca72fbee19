// A game of several rounds, as it stands: the totals, its end, and a line for each round so far.

/** @import { Formula } from "../data.js" */
/** @import { ScoredGame } from "./scoring.js" */
/** @import { Procedure } from "./types.js" */
import { make } from "../dom.js";
import { evaluateWith } from "../formulas.js";
import { inDigits, listing, say } from "../language.js";
import { abreast } from "./cells.js";
import { sentences } from "./results.js";

/** @typedef {(id: string) => string} Namer */

/** @type {(procedure: Procedure, number: number) => string} */
export const roundName = ({ roundName: name }, n) => say("pad-numbered", { name, n });

const MOST_SPACES = 20; // of a track; a longer one is a plain bar

/**
 * How far a total has come on its way to ending the game.
 * @param {number} gone
 * @param {number} length
 * @param {boolean} hasRoom for a space for each step
 */
function way(gone, length, hasRoom) {
  const count = hasRoom && Math.abs(length) <= MOST_SPACES ? Math.abs(length) : 1;
  const filled = (/** @type {number} */ n) => Math.round(Math.min(Math.max((gone * count) / length - n, 0), 1) * 100);
  const spaces = Array.from({ length: count }, (_, n) => make("span", { style: `--gone: ${filled(n)}%` }));
  return make("span", { class: "way" }, spaces);
}

/**
 * @param {Procedure} procedure
 * @param {ScoredGame} game
 * @param {Namer} nameOf
 */
export function scoreboard(procedure, { rounds: entered, inHand, isOver }, nameOf) {
  if (!inHand) return [];
  const rounds = entered.filter(({ isLate }) => !isLate);
  const late = entered.flatMap(({ isLate }, n) => (isLate ? [roundName(procedure, n + 1)] : []));
  const last = rounds[rounds.length - 1];
  const uncounted = rounds.flatMap(({ result }, n) => (result ? [] : [roundName(procedure, n + 1)]));
  const best = last?.result && !uncounted.length ? last.result.best : [];
  const isLevel = !isOver && best.length === last?.round.seats.length;
  const ahead = isLevel ? [] : best.map((n) => last.round.seats[n]);

  const fixed = (/** @type {Formula} */ formula) => Number(evaluateWith(formula, inHand.known));

  const boards = procedure.totals.map(({ name, label, symbol, isShared, start, goal }, place) => {
    const [from, to] = goal && inHand.before.length ? [fixed(start), fixed(goal)] : [0, 0];
    const cells = inHand.before.slice(0, isShared ? 1 : undefined).map((seat, n) => {
      const id = inHand.round.seats[n];
      const figure = inDigits(Number(seat[name]), symbol);
      const track = from !== to && way(Number(seat[name]) - from, to - from, isShared);
      const cell = make("div", {}, make("dt", {}, isShared ? label : nameOf(id)), make("dd", {}, figure, track));
      cell.classList.toggle("wins", !place && !isShared && ahead.includes(id));
      return cell;
    });
    const longest = Math.max(0, ...cells.map((cell) => cell.lastChild?.textContent?.length ?? 0));
    const list = abreast(cells, longest > 8 ? 1 : longest > 4 ? 3 : 4, "dl");
    const ends = from !== to && make("span", { class: "aside" }, say("pad-goal", { total: inDigits(to, symbol) }));
    return make("div", { class: place ? "totals lesser" : "totals" }, make("p", {}, make("span", { class: "kicker" }, !isShared && label), " ", ends), list);
  });
  const said = last?.result && !uncounted.length ? sentences(procedure, last.result, last.round.seats.map(nameOf), isOver ? best : []) : [];
  // With no `winner`, it is an outcome that says how the game ended.
  const ending = isOver && !procedure.winner && said.shift();
  const banner = ending ? [make("p", { class: "winner" }, make("span", { class: "kicker" }, say("pad-result")), " ", ending.textContent)] : [];
  const notes = [
    uncounted.length > 0 && make("p", { class: "refusal" }, say("pad-not-counted", { names: listing(uncounted) })),
    isOver && make("p", { class: "aside" }, say("pad-over")),
    late.length > 0 && make("p", { class: "refusal" }, say("pad-late", { names: listing(late) })),
    !isOver && ahead.length > 0 && make("p", { class: "aside" }, say("pair", { key: say("pad-ahead"), value: listing(ahead.map(nameOf)) })),
  ];
  return [...boards, ...banner, ...said, ...notes.flatMap((note) => note || [])];
}

/**
 * What each round added to the first total, over what that then came to.
 * @param {Procedure} procedure
 * @param {ScoredGame} game
 * @param {Namer} nameOf
 * @param {(number: number) => void} correct
 */
export function roundsSoFar(procedure, { rounds }, nameOf, correct) {
  if (!rounds.length) return [];
  const [{ name, label, symbol, isShared }] = procedure.totals;
  const people = isShared ? [""] : [...new Set(rounds.flatMap(({ round }) => round.seats))];
  const lines = rounds.map(({ round, result, isLate }, n) => {
    const cells = people.map((id) => {
      const seat = isShared ? 0 : round.seats.indexOf(id);
      if (!result || seat < 0) return make("td", {}, result ? "–" : "?");
      const added = result.added[name][seat];
      const sofar = make("small", {}, inDigits(Number(result.seats[seat][name]), symbol));
      const figure = (added > 0 ? "+" : "") + inDigits(added, symbol);
      return isLate ? make("td", {}, make("s", {}, figure)) : make("td", {}, make("span", {}, figure), " ", sofar);
    });
    const words = say("pad-correct", { name: roundName(procedure, n + 1) });
    const button = make("button", { type: "button", "aria-label": words, click: () => correct(n + 1) }, String(n + 1));
    return make("tr", {}, make("th", { scope: "row" }, button), cells);
  });
  const corner = make("th", { scope: "col" }, make("span", { class: "unseen" }, procedure.roundName));
  const head = make("tr", {}, corner, people.map((id) => make("th", { scope: "col" }, isShared ? label : nameOf(id))));
  const table = make("table", { style: `--across: ${people.length}` }, make("thead", {}, head), make("tbody", {}, lines));
  return [make("div", { class: "wide" }, table), make("p", { class: "aside" }, say("pad-how-to-correct"))];
}

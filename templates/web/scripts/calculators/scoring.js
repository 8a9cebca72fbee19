// A sheet in; each round's results, the totals, the end and the winners out.
// colt_leaflet/play/rounds.py does the same for worked examples.

/** @import { Formula, Value } from "../data.js" */
/** @import { Seat, Supplier, Worksheet } from "../formulas.js" */
/** @import { Fault } from "./entries.js" */
/** @import { Round, Sheet } from "./sheet.js" */
/** @import { Procedure } from "./types.js" */
import { NoResult, evaluate, workOut } from "../formulas.js";
import { say } from "../language.js";
import { NUMBER } from "../limits.js";
import { controlsOf, isCounted, readRound, whichAreTyped } from "./entries.js";
import { Refused, readNumber } from "./numbers.js";
import { roundInHand, textOf } from "./sheet.js";

/**
 * @typedef {object} Result
 * @property {Seat[]} seats each with its steps, and its new totals
 * @property {Worksheet["reads"]} reads
 * @property {{ text: string, seats: Value[], isShared: boolean }[]} outcomes those that hold
 * @property {Record<string, number[]>} added to each total, for each seat
 * @property {boolean} isOver
 * @property {number[]} best the seats that win, were the game to end here
 * @property {number} tieBreak the last rank after the first that parted them, or 0
 */

/**
 * @typedef {object} Scored
 * @property {Round} round
 * @property {Seat} known what its bounds read
 * @property {Seat[]} before each seat's totals
 * @property {Fault[]} faults
 * @property {Set<string>} needed the unknown facts that it asked for
 * @property {Result} [result] if it has no fault
 * @property {boolean} [isLate] it comes after the end, and adds nothing
 */

/** @type {(formula: Formula, seats: Seat[], supplied: Supplier) => Value[]} */
const forEachSeat = (formula, seats, supplied) => seats.map((_, seat) => evaluate(formula, { seats, seat, supplied, reads: [] }));

/**
 * @param {Procedure} procedure
 * @param {Seat[]} given each seat's inputs, and its totals so far
 * @param {Supplier} supplied
 * @returns {Result}
 */
export function settle(procedure, given, supplied) {
  const { seats, reads } = workOut(procedure, given, supplied);
  const each = (/** @type {Formula} */ formula) => forEachSeat(formula, seats, supplied);
  // Every total reads the others as they were before the round.
  const added = Object.fromEntries(procedure.totals.map(({ name, formula }) => [name, each(formula).map(Number)]));
  for (const { name } of procedure.totals) {
    seats.forEach((seat, n) => (seat[name] = Number(seat[name]) + added[name][n]));
    if (seats.some((seat) => Math.abs(Number(seat[name])) > NUMBER)) throw new NoResult();
  }
  const [test, ...ranks] = procedure.winner ?? [["const", false]];
  let best = each(test).flatMap((passes, n) => (passes ? [n] : []));
  let tieBreak = 0;
  for (const [place, scores] of ranks.map((rank) => each(rank).map(Number)).entries()) {
    const highest = Math.max(...best.map((n) => scores[n]));
    if (best.some((n) => scores[n] < highest)) tieBreak = place;
    best = best.filter((n) => scores[n] === highest);
  }
  const outcomes = procedure.outcomes.map(([formula, text, isShared]) => ({ text, seats: each(formula), isShared }));
  const isOver = procedure.until ? each(procedure.until).includes(true) : false;
  return { seats, reads, outcomes: outcomes.filter((outcome) => outcome.seats.includes(true)), added, isOver, best, tieBreak };
}

/**
 * The first requirement that fails, beside the last input that it reads and that has something typed.
 * @param {Procedure} procedure
 * @param {Round} round
 * @param {Seat[]} seats
 * @param {Supplier} supplied
 * @returns {Fault[]}
 */
function unmet(procedure, { seats: ids, typed }, seats, supplied) {
  for (const [formula, message, names] of procedure.requires) {
    const holds = forEachSeat(formula, seats, supplied);
    if (holds.every(Boolean)) continue;
    const read = procedure.inputs.filter(({ name }) => names.includes(name));
    const input = read.filter((one) => whichAreTyped(one, ids, typed).includes(true)).pop();
    if (!input) return [{ message, input: read[0], isUnfinished: true }];
    if (isCounted(input) || input.given === "seat") return [{ message, input }];
    const controls = controlsOf(input, ids.filter((_, n) => !holds[n]));
    if (input.given === "once" || holds.some(Boolean)) {
      return controls.map((control) => ({ message, input, control, isUnfinished: !textOf(typed, control) }));
    }
    return [{ message, input, isUnfinished: whichAreTyped(input, ids, typed).includes(false) }];
  }
  return [];
}

/**
 * @param {Procedure} procedure
 * @param {Sheet} sheet
 * @param {Round} round
 * @param {Map<string, Seat>} totals so far, by seat
 * @param {number} number of the round
 * @returns {Scored}
 */
function scoreRound(procedure, sheet, round, totals, number) {
  const known = { players: round.players, round: number };
  /** @type {Scored} */
  const scored = { round, known, before: [], faults: [], needed: new Set() };
  const { faults, needed } = scored;
  const supplied = (/** @type {string} */ control) => {
    needed.add(control);
    const text = textOf(sheet.facts, control);
    try {
      if (text) return readNumber(text);
      faults.push({ message: say("needs-value", { name: procedure.unknowns[control] }), isUnfinished: true });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      faults.push({ message: error.message, control });
    }
    throw new NoResult();
  };
  const anyone = round.seats.map((id) => totals.get(id)).find(Boolean);
  try {
    scored.before = round.seats.map((id) => {
      const own = procedure.totals.map(({ name, start, isShared }) => {
        const before = (totals.get(id) ?? (isShared ? anyone : null))?.[name];
        return [name, before ?? forEachSeat(start, [known], supplied)[0]];
      });
      return { ...known, ...Object.fromEntries(own) };
    });
    const { seats, faults: unread } = readRound(procedure, round, scored.before, number <= sheet.rounds.length, sheet.takesTotals);
    faults.push(...(unread.length ? unread : unmet(procedure, round, seats, supplied)));
    if (!faults.length) scored.result = settle(procedure, seats, supplied);
  } catch (error) {
    if (!(error instanceof NoResult)) throw error;
    if (!faults.length) faults.push({ message: error.message || say("no-result") });
  }
  return scored;
}

/**
 * A round that has a fault, as it may under other rules, adds nothing. Nor does one after
 * the end, which a correction can bring forward.
 * @param {Procedure} procedure
 * @param {Sheet} sheet
 */
export function scoreGame(procedure, sheet) {
  /** @type {Map<string, Seat>} */
  const totals = new Map();
  let [isSound, isOver] = [true, false];
  const rounds = (procedure.totals.length ? sheet.rounds : []).map((round, n) => {
    const scored = scoreRound(procedure, sheet, round, totals, n + 1);
    if (isOver) return { ...scored, isLate: true };
    scored.result?.seats.forEach((seat, place) => totals.set(round.seats[place], seat));
    isSound &&= Boolean(scored.result);
    isOver = isSound && Boolean(scored.result?.isOver);
    return scored;
  });
  const inHand = roundInHand(sheet, procedure);
  return {
    rounds,
    totals,
    isOver,
    inHand: inHand.seats.length ? scoreRound(procedure, sheet, inHand, totals, sheet.rounds.length + 1) : null,
  };
}

/** @typedef {ReturnType<typeof scoreGame>} ScoredGame */

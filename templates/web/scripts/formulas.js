// Works out formulas that Python has compiled, exactly as colt_leaflet/formulas/evaluate.py does.

/** @import { Formula, Item, Procedure, Value } from "./data.js" */
import { ENTRIES, NUMBER } from "./limits.js";

/** @typedef {Record<string, Value>} Seat one player's inputs and steps, by name */
/** @typedef {[id: string, value: Value]} Read a fact that was read from a chosen entry */
/** @typedef {(address: string) => number} Supplier gives a fact that the game leaves `unknown` */
/** @typedef {{ seats: Seat[], seat: number, supplied: Supplier, reads: Read[] }} Scope */

/** Its message, if it has one, says why. */
export class NoResult extends Error {}

/**
 * Python's remainder, which takes the sign of the divisor.
 * @param {number} a
 * @param {number} b
 */
function remainder(a, b) {
  if (!b) throw new NoResult();
  const rest = a % b;
  return rest && rest < 0 !== b < 0 ? rest + b : rest;
}

/** @param {Value[]} values */
function flat(values) {
  const items = values.flat();
  if (items.length > ENTRIES) throw new NoResult();
  return items;
}

/**
 * @param {(...numbers: number[]) => number} pick
 * @param {Item[]} items
 */
function extreme(pick, items) {
  if (!items.length) throw new NoResult();
  return pick(...items.map(Number));
}

/** @type {(a: Item, b: Item) => boolean} */
const same = (a, b) => (typeof a === "string" ? a === b : Number(a) === Number(b));

/** @type {Record<string, (...values: any[]) => Value>} The compiler has checked their types. */
const OPERATIONS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "//": (a, b) => (a - remainder(Number(a), Number(b))) / b,
  "%": (a, b) => remainder(Number(a), Number(b)),
  "==": same,
  "!=": (a, b) => !same(a, b),
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  not: (a) => !a,
  abs: Math.abs,
  list: (...values) => flat(values),
  // A running total may pass what a float holds exactly, and come back.
  sum: (...values) => Number(flat(values).map(BigInt).reduce((a, b) => a + b, 0n)),
  min: (...values) => extreme(Math.min, flat(values)),
  max: (...values) => extreme(Math.max, flat(values)),
  count: (/** @type {Item[]} */ items, ...wanted) => items.filter((item) => !wanted.length || same(item, wanted[0])).length,
};

/**
 * @param {any[]} parts a table, one key or a list of them, and the fact's name if it is one
 * @param {Scope} scope
 * @returns {Value}
 */
function lookUp(parts, scope) {
  /** @type {Record<string, Formula>} */
  const table = /** @type {any} */ (evaluate(parts[0], scope));
  const keys = evaluate(parts[1], scope);
  const cell = (/** @type {Item} */ key) => {
    const id = key === true ? "yes" : key === false ? "no" : String(key);
    if (!Array.isArray(table[id])) throw new NoResult();
    const found = evaluate(table[id], scope);
    if (parts[2]) scope.reads.push([id, found]);
    return found;
  };
  return Array.isArray(keys) ? flat(keys.map(cell)) : cell(keys);
}

/**
 * @param {Formula} formula
 * @param {Scope} scope
 * @returns {Value}
 */
export function evaluate([name, ...parts], scope) {
  const value = (/** @type {Formula} */ part) => evaluate(part, scope);
  if (name === "const" || name === "table") return parts[0];
  if (name === "var") return scope.seats[scope.seat][parts[0]];
  if (name === "everyone") return flat(scope.seats.map((seat) => seat[parts[0]]));
  if (name === "if") return value(parts[value(parts[0]) ? 1 : 2]);
  if (name === "and") return parts.every(value);
  if (name === "or") return parts.some(value);
  if (name === "unknown") return scope.supplied(parts[0]);
  if (name === "get") return lookUp(parts, scope);
  const result = OPERATIONS[name](...parts.map(value));
  if (typeof result !== "number") return result;
  if (Math.abs(result) > NUMBER) throw new NoResult();
  return result + 0; // never minus zero
}

/**
 * @typedef {object} Worksheet
 * @property {Seat[]} seats each with its steps
 * @property {Record<string, Read[]>} reads what each step read, for the first seat
 * @property {{ text: string, seats: Value[] }[]} outcomes those that hold, and whether for each seat
 */

/**
 * @param {Procedure} procedure
 * @param {Seat[]} given
 * @param {Supplier} supplied
 * @returns {Worksheet}
 */
export function workOut(procedure, given, supplied) {
  const seats = given.map((seat) => ({ ...seat }));
  /** @type {(formula: Formula, reads?: Read[]) => Value[]} */
  const forEachSeat = (formula, reads = []) =>
    seats.map((_, seat) => evaluate(formula, { seats, seat, supplied, reads: seat ? [] : reads }));
  for (const [formula, message] of procedure.requires) {
    if (!forEachSeat(formula).every(Boolean)) throw new NoResult(message);
  }
  /** @type {Worksheet["reads"]} */
  const reads = {};
  for (const { name, formula } of procedure.steps) {
    reads[name] = [];
    forEachSeat(formula, reads[name]).forEach((result, number) => (seats[number][name] = result));
  }
  const outcomes = procedure.outcomes.map(([formula, text]) => ({ text, seats: forEachSeat(formula) }));
  return { seats, reads, outcomes: outcomes.filter((outcome) => outcome.seats.includes(true)) };
}

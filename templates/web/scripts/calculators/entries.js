// What was typed for a round in; each seat's inputs out, or what is wrong with them.

/** @import { Value } from "../data.js" */
/** @import { Seat } from "../formulas.js" */
/** @import { Round, Typed } from "./sheet.js" */
/** @import { Input, Procedure } from "./types.js" */
import { evaluateWith } from "../formulas.js";
import { inDigits, listing, say } from "../language.js";
import { LIST_ITEMS, NUMBER } from "../limits.js";
import { Refused, readList, readNumber, tooMany } from "./numbers.js";
import { controlName, textOf } from "./sheet.js";

/**
 * @typedef {object} Fault
 * @property {string} message
 * @property {Input} [input] that it stands beside
 * @property {string} [control] the name of the one that is wrong, if it is just one
 * @property {boolean} [isUnfinished] more typing may be all that it needs
 */

/**
 * @param {Input} input
 * @param {Seat} known the number of players, and of the round
 */
export function boundsOf({ least, most }, known) {
  return [least ? Number(evaluateWith(least, known)) : -NUMBER, most ? Number(evaluateWith(most, known)) : NUMBER];
}

/**
 * The pieces of a sum. Where each is one that the game has, "250 300" can only be two.
 * @param {string} text
 * @param {Input} input
 */
export function readParts(text, { parts }) {
  const words = text.split(/[\s,;+]+/).filter(Boolean);
  const pieces = words.every((word) => parts.map(String).includes(word)) ? words.map(Number) : readList(text.replace(/\+/g, ";"));
  if (pieces.length > LIST_ITEMS) throw tooMany();
  return pieces.map((piece) => readNumber(String(piece), parts[0] < 0 ? -NUMBER : 0));
}

/** The text so far, which more digits could make right. */
class Unfinished extends Refused {}

/**
 * A piece that the game does not have is a slip, and a costly one: 2500 for 250.
 * @param {number[]} pieces
 * @param {Input} input
 */
function checkPieces(pieces, { parts, symbol }) {
  const place = pieces.findIndex((piece) => piece && !parts.includes(piece));
  if (place < 0) return;
  const mayGoOn = place === pieces.length - 1 && parts.some((part) => String(part).startsWith(String(pieces[place])));
  const values = listing(parts.map((part) => inDigits(part, symbol)), "disjunction");
  throw new (mayGoOn ? Unfinished : Refused)(say("pad-no-piece", { value: inDigits(pieces[place], symbol), values }));
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** @param {Input} input */
export const isCounted = (input) => input.base === "text" && input.isList && !input.keys;

/** @type {(text: string, input: Input) => string[]} */
export const pickedIn = (text, { choices }) => text.split("; ").filter((id) => choices.includes(id));

/**
 * As it is stored: in plain digits, which every language reads alike. What cannot be read stays as typed.
 * @param {string} text
 * @param {Input} [input] none for a count, or a fact
 */
export function inPlainDigits(text, input) {
  if (!text.trim() || (input && input.base !== "number")) return text;
  try {
    if (input?.parts.length) return readParts(text, input).join(" + ");
    return input?.isList ? readList(text).join("; ") : String(readNumber(text));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return text;
  }
}

/**
 * The names of the controls that hold an input.
 * @param {Input} input
 * @param {string[]} seats
 */
export function controlsOf(input, seats) {
  const names = isCounted(input) ? input.choices.map((id) => `${input.name}.${id}`) : [input.name];
  return (input.given === "each" ? seats : [""]).flatMap((seat) => names.map((name) => controlName(name, seat)));
}

/**
 * @param {Input} input
 * @param {string} text
 * @param {Seat} known
 * @param {boolean} takesTotals
 * @returns {Value}
 */
function valueOf(input, text, known, takesTotals) {
  if (input.base === "boolean") return text === "yes";
  if (input.keys) {
    const ids = pickedIn(text, input);
    if (ids.length > LIST_ITEMS) throw tooMany();
    return input.base === "number" ? ids.map(Number) : ids;
  }
  if (input.base === "text") {
    if (!input.choices.includes(text)) throw new Refused(say("pad-choose"));
    return text;
  }
  if (input.parts.length) {
    const pieces = readParts(text, input);
    if (!takesTotals) checkPieces(pieces, input);
    return readNumber(String(sum(pieces)));
  }
  return input.isList ? readList(text) : readNumber(text, ...boundsOf(input, known));
}

/**
 * Every control is read, so that each that is wrong can say so.
 * @param {Procedure} procedure
 * @param {Round} round
 * @param {Seat[]} carried what each seat starts the round with
 * @param {boolean} isPast if so, an input that has come since counts as nothing
 * @param {boolean} takesTotals in place of the pieces of a sum
 */
export function readRound({ inputs }, { seats: ids, typed }, carried, isPast, takesTotals) {
  /** @type {Fault[]} */
  const faults = [];
  /** @type {(input: Input, control: string, read: (text: string) => Value) => Value} */
  const attempt = (input, control, read) => {
    const text = textOf(typed, control);
    try {
      return read(text);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      faults.push({ message: error.message, input, control, isUnfinished: error instanceof Unfinished || /^[-−]?$/.test(text) });
      return [];
    }
  };

  /** @type {(input: Input, seat: string) => Value} */
  function read(input, seat) {
    const controls = controlsOf(input, [seat]);
    if (isPast && input.least && !textOf(typed, controls[0])) return 0;
    if (!isCounted(input)) return attempt(input, controls[0], (text) => valueOf(input, text, carried[0], takesTotals));
    let total = 0;
    return controls.flatMap((control, n) =>
      attempt(input, control, (text) => {
        const count = readNumber(text, 0, LIST_ITEMS);
        if (total + count > LIST_ITEMS) throw tooMany();
        total += count;
        return Array(count).fill(input.choices[n]);
      }),
    );
  }

  const seats = carried.map((seat) => ({ ...seat }));
  for (const input of inputs) {
    const holder = textOf(typed, input.name);
    if (input.given === "seat" && !ids.includes(holder) && (holder || !isPast)) {
      faults.push({ message: say("pad-choose"), input, isUnfinished: true });
    }
    const common = input.given === "once" ? read(input, "") : null;
    ids.forEach((id, n) => (seats[n][input.name] = common ?? (input.given === "seat" ? holder === id : read(input, id))));
  }
  return { seats, faults };
}

/** @type {(input: Input, seats: string[], typed: Typed) => boolean[]} */
export const whichAreTyped = (input, seats, typed) => controlsOf(input, seats).map((name) => Boolean(textOf(typed, name)));

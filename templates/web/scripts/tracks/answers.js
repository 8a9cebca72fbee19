// Tells the reader each verdict.

/** @import { Finding, Verdict } from "./rulings.js" */
/** @import { Position, Track } from "./types.js" */
import { make } from "../dom.js";
import { listing, say } from "../language.js";
import { verdictMark } from "./picture.js";

const MOST_LISTED = 3; // spaces, before a reason that they share is left to describe them

/** @param {string[]} items */
const either = (items) => listing(items, "disjunction");

/**
 * @param {Track} track
 * @param {Finding} finding
 * @param {number} me
 * @param {number} it the piece that it is about, if any
 */
export function sentence({ pieces, spaces }, { says, others, places }, me, it = me) {
  const name = (/** @type {number} */ piece) => pieces[piece - 1].name;
  /** @type {Record<string, string>} */
  const parts = { who: name(me), target: name(it), others: listing(others.map(name)), places: either(places.map((space) => spaces[space])) };
  return says.replace(/\{(who|target|others|places)\}/g, (_, gap) => parts[gap]);
}

/** @type {(track: Track, position: Position, it: number) => string} */
const subject = (track, { question }, it) => (question.about === "pieces" ? track.pieces[it - 1].name : track.spaces[it]);

/**
 * @param {Track} track
 * @param {Position} position
 * @param {Verdict[]} verdicts
 */
export function summary(track, position, verdicts) {
  const allowed = verdicts.filter((one) => one.isAllowed).map(({ it }) => subject(track, position, it));
  return `${say("pair", { key: position.question.name, value: either(allowed) || say("none") })}.`;
}

/**
 * @param {boolean} isAllowed
 * @param {string} subjects
 * @param {string} reason
 */
export const line = (isAllowed, subjects, reason) =>
  make("li", {}, verdictMark(isAllowed), make("span", {}, subjects && make("b", {}, subjects), subjects && " ", reason));

/**
 * What is allowed comes first, and those with one reason share a line.
 * @param {Track} track
 * @param {Position} position
 * @param {Verdict[]} verdicts
 */
export function lines(track, position, verdicts) {
  const isOfPieces = position.question.about === "pieces";
  return [true, false].flatMap((isAllowed) => {
    /** @type {Map<string, string[]>} */
    const byReason = new Map();
    for (const { it, findings } of verdicts.filter((one) => one.isAllowed === isAllowed)) {
      const reason = findings.map((finding) => sentence(track, finding, position.me, isOfPieces ? it : undefined)).join(" ");
      byReason.set(reason, [...(byReason.get(reason) ?? []), subject(track, position, it)]);
    }
    return [...byReason].map(([reason, subjects]) =>
      line(isAllowed, isAllowed || isOfPieces || subjects.length <= MOST_LISTED ? listing(subjects) : "", reason),
    );
  });
}

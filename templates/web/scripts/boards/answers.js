// The spaces that answer a piece's question, exactly as in colt_leaflet/play/boards/answers.py.

/** @import { Formula, Value } from "../data.js" */
/** @import { Surface } from "./surface.js" */
/** @import { Piece, Position, Question } from "./types.js" */
import { NoResult, evaluateWith } from "../formulas.js";
import { cheapest } from "./paths.js";
import { bySpace } from "./positions.js";

/**
 * @typedef {object} Asking
 * @property {() => number[]} answers
 * @property {(space: number) => boolean} allows
 * @property {(formula: Formula | null, space: number) => boolean} holds
 * @property {(name: string, space: number) => Value} read
 * @property {(end: number) => number[]} path a cheapest one, if the question follows paths and there is one
 * @property {(end: number) => number[]} blockers the spaces that `between` counts
 * @property {() => number[]} barred the spaces that a path could not enter, on its way to what would be an answer
 * @property {(space: number, when?: Formula | null) => Piece[]} meant those of a stack that would make it an answer alone
 */

/**
 * Throws `NoResult` if a formula fails.
 * @param {Surface} surface
 * @param {Position} position
 * @param {Piece} piece
 * @param {Question} question
 * @param {number[]} [shut] with `opened`, the only spaces that a path cannot enter
 * @param {number} [opened] one of `shut` that it can after all
 * @returns {Asking}
 */
export function ask(surface, position, piece, question, shut = [], opened = undefined) {
  const { board } = surface;
  const standing = bySpace(position);
  const [, column, row] = board.spaces[piece.space];
  const isDown = board.sides[1]?.[0] === piece.side;
  const reads = (/** @type {string} */ name) => question.reads.includes(name);
  const there = (/** @type {number} */ space) => standing.get(space) ?? [];
  const linked = (/** @type {number} */ space) => board.linked[space] ?? [];
  const byLinks = board.shape === "map" && reads("distance") ? cheapest(piece.space, linked, () => 1) : null;
  /** @type {Map<number, number>} */
  const between = new Map();
  /** @type {ReturnType<typeof cheapest>} */
  let paths = new Map();
  /** @type {number[]} */
  const barred = [];
  /** @type {(one: Piece) => number[]} */
  const lineOf = (one) => board.compass.filter(([name]) => name === one.facing).flatMap(([, dq, dr]) => surface.line(one.space, [dq, dr]));
  const faced = new Set(lineOf(piece));
  const isEnemy = (/** @type {Piece} */ other) => Boolean(other.side && piece.side) && other.side !== piece.side;
  /** @type {(space: number) => Piece[]} */
  const beside = (space) => surface.touching(space).filter((n) => standing.has(n)).sort((a, b) => a - b).flatMap(there).filter((other) => other !== piece);

  /** @type {Record<string, (space: number) => Value>} */
  const names = {
    empty: (n) => !standing.has(n),
    friend: (n) => there(n).some((other) => other.side === piece.side),
    enemy: (n) => there(n).some(isEnemy),
    engaged: (n) => surface.touching(n).some((near) => standing.get(near)?.some(isEnemy)),
    beside: (n) => beside(n).map((other) => other.kind),
    there: (n) => there(n).map((other) => other.kind),
    space: (n) => board.spaces[n][3],
    piece: () => piece.kind,
    here: () => board.spaces[piece.space][3],
    anywhere: () => position.pieces.filter((other) => other !== piece).sort((a, b) => a.space - b.space).map((other) => other.kind),
    watched: (n) => there(n).some((other) => lineOf(other).includes(piece.space)),
    distance: (n) => byLinks?.get(n)?.[0] ?? surface.bearing(piece.space, n).distance,
    across: (n) => Math.abs(board.spaces[n][1] - column),
    ahead: (n) => (isDown ? row - board.spaces[n][2] : board.spaces[n][2] - row),
    row: () => (isDown ? board.rows - row : row + 1),
    straight: (n) => surface.bearing(piece.space, n).straight,
    diagonal: (n) => surface.bearing(piece.space, n).diagonal,
    between: (n) => between.get(n) ?? 0,
    steps: (n) => paths.get(n)?.[0] ?? 0,
    reachable: (n) => paths.has(n),
    faced: (n) => faced.has(n),
    players: () => position.players,
  };

  // A formula reads each name of whichever space is being asked about.
  let asked = 0;
  const seat = Object.defineProperties({}, Object.fromEntries([...question.reads, ...question.alsoReads].map((name) => [name, { get: () => names[name](asked) }])));

  /** @type {(key: string, space: number, otherwise?: Value) => Value} */
  function value(key, space, otherwise = true) {
    const formula = question.formulas[key];
    asked = space;
    return formula ? evaluateWith(formula, seat) : otherwise;
  }

  /** @param {number} space */
  function onward(space) {
    if (space !== piece.space && value("stop_at", space, false)) return [];
    const ends = linked(space).length && value("by_link", space) ? linked(space) : [];
    return ends.length === 0 ? surface.neighbours[space] : [...surface.neighbours[space], ...ends.filter((end) => value("by_link", end))];
  }

  /** @param {number} space */
  function cost(space) {
    if (!value("through", space)) {
      if (opened !== undefined) return space !== opened && shut.includes(space) ? null : 1;
      barred.push(space);
      return null;
    }
    const price = Number(value("cost", space, 1));
    if (price < 0) throw new NoResult();
    return price;
  }

  const blocks = (/** @type {number} */ space) => value("blocked_by", space, standing.has(space));
  const lines = reads("between") ? surface.linesFrom(piece.space) : [];
  for (const line of lines) {
    let blockers = 0;
    for (const space of line) {
      between.set(space, blockers);
      if (blocks(space)) blockers++;
    }
  }
  if (reads("steps") || reads("reachable")) paths = cheapest(piece.space, onward, cost);
  const within = reads("steps") ? paths : byLinks;
  const allows = (/** @type {number} */ space) => space !== piece.space && (!within || within.has(space)) && Boolean(value("to", space));
  /** @type {number[] | undefined} */
  let answers;
  return {
    answers: () => (answers = answers ?? [...board.spaces.keys()].filter(allows)),
    allows,
    read: (name, space) => names[name](space),

    barred() {
      // One in a dead end, or that leads only to another, cuts nobody off.
      const cutting = barred.filter((space) => ask(surface, position, piece, question, barred, space).answers().length);
      return cutting.length ? cutting : barred;
    },

    holds(formula, space) {
      asked = space;
      return !formula || Boolean(evaluateWith(formula, seat));
    },

    path(end) {
      const spaces = paths.has(end) ? [end] : [];
      while (spaces.length && spaces[0] !== piece.space) spaces.unshift(paths.get(spaces[0])?.[1] ?? piece.space);
      return spaces;
    },

    blockers: (end) => lines.flatMap((line) => line.slice(0, Math.max(line.indexOf(end), 0))).filter(blocks),

    meant(space, when = null) {
      const found = there(space).filter((one, _, stack) => {
        if (stack.length === 1) return true;
        const alone = ask(surface, { ...position, pieces: position.pieces.filter((other) => other.space !== space || other === one) }, piece, question);
        return alone.allows(space) && alone.holds(when, space);
      });
      return found.length ? found : there(space);
    },
  };
}

// What a move does to a position, exactly as in colt_leaflet/play/boards/moves.py.

/** @import { Board, Piece, Position, Question } from "./types.js" */
import { allQuestions } from "./positions.js";

/**
 * @param {Board} board
 * @param {Position} position
 * @param {Piece} piece
 * @param {number} end
 * @param {Question["does"]} does
 * @param {number[]} blockers the spaces that `between` counts on the way
 * @param {Piece[]} [meant] those on `end` that make it an answer
 */
export function moved(board, position, piece, end, does = "move", blockers = [], meant = undefined) {
  const on = (/** @type {number} */ space) => position.pieces.filter((other) => other.space === space);
  const canMove = (/** @type {Piece} */ { kind }) => allQuestions(kind, board).some(({ id }) => id === "move");
  const captured = [...(does === "jump" ? blockers.flatMap(on) : []), ...(board.stacks || does === "swap" ? [] : on(end))];
  const swapped = does === "swap" ? ((meant ?? on(end)).find(canMove) ?? (meant ?? on(end))[0]) : undefined;
  const pieces = position.pieces
    .filter((other) => !captured.includes(other))
    .map((other) => (other === piece ? { ...other, space: end } : other === swapped ? { ...other, space: piece.space } : other));
  return { after: { ...position, pieces }, captured, swapped };
}

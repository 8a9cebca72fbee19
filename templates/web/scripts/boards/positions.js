// A position as it stands in an address: `white.rook.a1,guard.c3~ne`, after the number of players if that matters.

/** @import { Board, Piece, Position, Question } from "./types.js" */
import { PIECES } from "../limits.js";

/**
 * Null if this board has no such position.
 * @param {string} text
 * @param {Board} board
 * @returns {Position | null}
 */
export function readPosition(text, board) {
  const items = text.split(",").filter(Boolean);
  const players = /^\d{1,3}$/.test(items[0]) ? Number(items.shift()) : 0;
  if (items.length > PIECES) return null;
  const spaces = new Map(board.spaces.map(([name], space) => [name, space]));
  /** @type {Piece[]} */
  const pieces = [];
  for (const item of items) {
    const [placed, facing = "", ...more] = item.split("~");
    const [name, kind, side = "", ...rest] = placed.split(".").reverse();
    const space = spaces.get(name);
    const isKnown = board.pieces.some(([id]) => id === kind) && (!side || board.sides.some(([id]) => id === side));
    if (space === undefined || !isKnown || rest.length || more.length) return null;
    if (facing ? !board.compass.some(([point]) => point === facing) : mustFace(kind, board)) return null;
    pieces.push({ side, kind, space, facing });
  }
  const position = { pieces, players };
  return board.stacks || bySpace(position).size === pieces.length ? position : null;
}

/**
 * @param {Position} position
 * @param {Board} board
 */
export function writePosition({ pieces, players }, board) {
  const items = pieces.map(({ side, kind, space, facing }) => [side, kind, board.spaces[space][0]].filter(Boolean).join(".") + (facing && `~${facing}`));
  return [players, ...items].filter(Boolean).join(",");
}

/** @type {(kind: string, board: Board) => Question[]} with any that say where it can be */
export const allQuestions = (kind, board) => board.pieces.find(([id]) => id === kind)?.[1].map((n) => board.questions[n]) ?? [];

/** @type {(kind: string, board: Board) => boolean} */
export const mustFace = (kind, board) => allQuestions(kind, board).some(({ reads }) => reads.includes("faced"));

/** @param {Position} position */
export function bySpace(position) {
  /** @type {Map<number, Piece[]>} */
  const standing = new Map();
  for (const piece of position.pieces) standing.set(piece.space, [...(standing.get(piece.space) ?? []), piece]);
  return standing;
}

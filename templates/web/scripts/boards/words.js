// Pieces and spaces in the reader's language, as colt_leaflet/play/boards/story.py and narration.py give them.

/** @import { Board, Piece, Question } from "./types.js" */
import { listing, say } from "../language.js";

const MOST_LISTED = 12;

/** @param {Board} board */
export function wordsFor(board) {
  const sides = new Map(board.sides);
  const space = (/** @type {number} */ n) => (board.shape === "map" ? board.names[board.spaces[n][0]] : board.spaces[n][0]);
  const called = (/** @type {Piece} */ { side, kind }) => (side ? say("board-piece", { side: sides.get(side) ?? "", piece: board.names[kind] }) : board.names[kind]);
  const located = (/** @type {Piece} */ piece) => say("board-on", { piece: called(piece), space: space(piece.space) });
  const faces = (/** @type {Piece} */ piece) => (piece.facing ? say("board-facing", { piece: called(piece), way: say(`board-${piece.facing}`) }) : called(piece));
  const grounds = board.spaces.map(([, , , terrain], n) => (terrain && board.shape !== "map" ? `${space(n)}, ${board.names[terrain]}` : space(n)));
  return {
    space,
    called,
    located,
    facing: (/** @type {Piece} */ piece) => say("board-on", { piece: faces(piece), space: space(piece.space) }),

    /** @type {(side: string, kind: string) => string} what `all` was narrowed to */
    among: (side, kind) => (kind ? called({ side, kind, space: 0, facing: "" }) : (sides.get(side) ?? "")),

    /** @type {(n: number, pieces: Piece[], answering?: Question) => string} */
    label: (n, pieces, answering) => [grounds[n], ...pieces.map(faces)].join(", ") + (answering ? ` (${answering.name})` : ""),

    /** @type {(names: string[], type?: "disjunction") => string} */
    some: (names, type) => listing(names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED), say("board-more", { count: names.length - MOST_LISTED })] : names, type),
  };
}

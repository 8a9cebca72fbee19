// What colt_leaflet/web/boards.py tells the scripts.

/** @import { Formula } from "../data.js" */

/**
 * @typedef {object} Question
 * @property {string} id
 * @property {string} name
 * @property {"" | "move" | "jump" | "swap" | "place"} does
 * @property {number | null} most
 * @property {boolean} isAboutThePiece
 * @property {string[]} reads the names in its formulas
 * @property {string[]} alsoReads those in its sentences
 * @property {[test: Formula, reason: "path" | "distance" | "between" | "line" | "pieces" | "terrain"][]} tests parts of `to`
 * @property {Record<"says" | "if_none" | "why_not", [when: Formula | null, words: string][]>} sentences
 * @property {Record<string, Formula>} formulas `to`, and any of `through`, `stop_at`, `cost`, `by_link` and `blocked_by`
 */

/** @typedef {[name: string, column: number, row: number, terrain: string, x: number, y: number]} Space */

/**
 * A space is known by its place in `spaces`.
 * @typedef {object} Board
 * @property {"square" | "flat" | "pointy" | "map"} shape
 * @property {number} columns
 * @property {number} rows
 * @property {boolean} hasEightNeighbours
 * @property {number} fewestPlayers
 * @property {boolean} stacks
 * @property {Space[]} spaces
 * @property {[name: string, dq: number, dr: number, degrees: number][]} compass clockwise
 * @property {number} facingScale of a piece that has a pointer
 * @property {Record<number, number[]>} linked
 * @property {Record<string, string>} roads of a map: the outline between two spaces, the earlier first
 * @property {[id: string, name: string][]} sides
 * @property {[id: string, questions: number[]][]} pieces
 * @property {Question[]} questions
 * @property {Record<string, string>} names of pieces and terrain, by id
 * @property {string} picture an SVG of the ground, with a hidden copy of all that can go on it
 * @property {[width: number, height: number]} size of the picture
 * @property {[width: number, height: number]} cell
 * @property {[x: number, y: number, scale: number][][]} huddles for one piece on a space, for two, and so on
 */

/** @typedef {{ side: string, kind: string, space: number, facing: string }} Piece */
/** @typedef {{ pieces: Piece[], players: number }} Position */

export {};

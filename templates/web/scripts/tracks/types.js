// What colt_leaflet/web/tracks.py tells the scripts of an engine's track.

/** @import { Formula } from "../data.js" */

/** @typedef {{ when: Formula, says: string, others?: Formula, places?: Formula }} Ruling */

/**
 * @typedef {object} Question
 * @property {string} id
 * @property {string} name
 * @property {number[]} askedBy
 * @property {"pieces" | "spaces"} about
 * @property {Ruling[]} obstacles
 * @property {[name: string, formula: Formula][]} steps
 * @property {Ruling[]} refusals
 * @property {Ruling[]} remarks
 */

/** @typedef {{ id: string, name: string, icon: string, box: string | null, isAlwaysThere: boolean }} Pawn its icon is HTML */

/**
 * @typedef {object} Track
 * @property {number} levels
 * @property {string[]} spaces their names, on the longest track
 * @property {[label: string, outline: string][]} stops
 * @property {string} length what the last stop's number is called
 * @property {Pawn[]} pieces
 * @property {Record<string, number | number[]>} facts
 * @property {Question[]} questions
 * @property {Ruling[]} upsets
 */

/**
 * Pieces are numbered from 1, as formulas count.
 * @typedef {object} Position
 * @property {number} last the number of the last stop
 * @property {number[]} at each piece's space, or -1
 * @property {number[]} ticked
 * @property {number} me the piece that is chosen
 * @property {Question} question
 */

export const NOWHERE = -1;

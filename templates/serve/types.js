// What the server sends.

/**
 * @typedef {object} PlacedPage Lengths are shares of the sheet's, and `turn` is in degrees.
 * @property {number} page
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} turn
 *
 * @typedef {object} Page
 * @property {string} picture The name of a file, which changes when the page does.
 * @property {string} areas Likewise. It holds `Area[]`.
 * @property {string} name Its caption.
 * @property {number} full
 * @property {string[]} entries The ids of those that lie on it.
 *
 * @typedef {object} Area Where a rule lies. Lengths are shares of the page's.
 * @property {string} owner
 * @property {string} name
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 *
 * @typedef {object} Run Part of a line of print. A page's are in the file `runs-` and its `areas`.
 * @property {string} text
 * @property {number} start The side that it is read from. Lengths are shares of the page's.
 * @property {number} end
 * @property {number} top
 * @property {number} foot
 *
 * @typedef {object} Leaflet The last good pages.
 * @property {Page[]} pages
 * @property {PlacedPage[][][]} sheets Each sheet's sides.
 * @property {string} web The name of the web page, which is new each time.
 * @property {string[]} dropped
 * @property {string[]} leftOut
 * @property {string} layout
 * @property {string} view How the pages lie side by side.
 * @property {number} aspect
 * @property {number} sheetAspect
 *
 * @typedef {object} Menu
 * @property {"layout" | "paper" | "card" | "detail" | "lang"} name
 * @property {string} value
 * @property {[string, string][]} options Values and labels. A language's label is its code.
 *
 * @typedef {object} Controls
 * @property {Menu[]} menus
 * @property {{id: string, name: string, isOn: boolean, note: string}[]} variants
 * @property {boolean | null} marked Null if there is nothing to mark.
 *
 * @typedef {object} Excerpt
 * @property {"rule" | "translation" | "fact"} kind
 * @property {string} file
 * @property {number} line
 * @property {string} variant The one that the file belongs to, if any.
 * @property {string | null} sheet Null unless it is a spreadsheet; empty for one with no tabs.
 * @property {[string, string][]} lines Each after its number or its cell's name. A gap has neither.
 *
 * @typedef {object} Source
 * @property {string} name
 * @property {Excerpt[]} excerpts
 *
 * @typedef {object} Problem
 * @property {"error" | "warning" | "note"} severity
 * @property {string} code
 * @property {string} file
 * @property {number} line
 * @property {number} column
 * @property {number} width 0 unless it lies in a line of text.
 * @property {string} message
 * @property {string} hint
 * @property {string} text All of it, as a terminal shows it.
 *
 * @typedef {object} State
 * @property {string} version Empty until there is something to show.
 * @property {"building" | "switching" | "updating" | "broken" | "proving" | "proved" | "unproved" | "stopped"} status
 * @property {string} title
 * @property {Problem[]} problems
 * @property {Leaflet | null} leaflet
 * @property {Controls | null} controls
 * @property {string} wayBack The last choice that worked, if this one does not.
 */

export {};

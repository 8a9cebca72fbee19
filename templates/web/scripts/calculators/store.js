// Keeps a sheet in the browser's storage, with the steps that undo and redo it.
// Every change starts from what is stored, so one tab never writes over another's.

/** @import { Sheet } from "./sheet.js" */
import { FOLDER_KEY, keyFor, store, stored } from "../storage.js";
import { asSheet, blankSheet } from "./sheet.js";

/** @typedef {{ sheet: Sheet, field: string }} Earlier `field` is where the next change was typed, if it was */
/** @typedef {{ sheet: Sheet, past: Earlier[], future: Sheet[] }} Saved */

const MOST_CHARACTERS = 300_000; // of one sheet's history; a browser gives a whole site some millions

/**
 * @param {string | null} text
 * @returns {Saved}
 */
function parsed(text) {
  try {
    const { sheet, past, future } = JSON.parse(text ?? "");
    const steps = past.map((/** @type {Earlier} */ step) => ({ ...step, sheet: asSheet(step.sheet) }));
    return { sheet: asSheet(sheet), past: steps, future: future.map(asSheet) };
  } catch {
    // Nothing is stored, or nothing that a pad wrote.
    return { sheet: blankSheet(), past: [], future: [] };
  }
}

/**
 * Makes one step of the fields that were typed last.
 * @param {Earlier[]} past
 */
function joinFields(past) {
  while (past[past.length - 1]?.field && past[past.length - 2]?.field) past.pop();
}

export class Store {
  /**
   * @param {string} id of the procedure
   * @param {string} address under which an earlier release kept it, for any game of this name
   * @param {(sheet: Sheet) => void} catchUp with Tonight's game, whenever it is read
   */
  constructor(id, address, catchUp) {
    this.key = keyFor(id);
    this.catchUp = catchUp;
    this.text = stored(this.key) ?? stored(`${FOLDER_KEY}:${address}`);
    this.isKept = store(`${this.key}?`, "?");
    if (this.isKept) localStorage.removeItem(`${this.key}?`);
  }

  asStored() {
    if (this.isKept) this.text = stored(this.key) ?? this.text;
    return parsed(this.text);
  }

  read() {
    const saved = this.asStored();
    this.catchUp(saved.sheet);
    return saved;
  }

  /** @param {Saved} saved */
  write(saved) {
    this.text = JSON.stringify(saved);
    while (this.text.length > MOST_CHARACTERS && saved.past.length > 1) {
      saved.past.shift();
      this.text = JSON.stringify(saved);
    }
    this.isKept = store(this.key, this.text);
  }

  /**
   * A change that Undo takes back. Keys typed into one field are one step, and so are all of a
   * round's fields once something else is done.
   * @param {(sheet: Sheet) => void} edit
   * @param {string} field where it was typed
   */
  change(edit, field = "") {
    const { sheet, past } = this.read();
    const before = JSON.stringify(sheet);
    edit(sheet);
    if (JSON.stringify(sheet) === before) return;
    if (!field) joinFields(past);
    if (!field || past[past.length - 1]?.field !== field) past.push({ sheet: JSON.parse(before), field });
    this.write({ sheet, past, future: [] });
  }

  /** What was typed so far is undone as a whole, and apart from what is typed next. */
  endStep() {
    const saved = this.asStored();
    joinFields(saved.past);
    const last = saved.past[saved.past.length - 1];
    if (!last?.field) return;
    last.field = "";
    this.write(saved);
  }

  /**
   * A change that is no step of its own.
   * @param {(sheet: Sheet) => void} edit
   */
  adjust(edit) {
    const saved = this.asStored();
    const before = JSON.stringify(saved.sheet);
    this.catchUp(saved.sheet);
    edit(saved.sheet);
    if (JSON.stringify(saved.sheet) !== before) this.write(saved);
  }

  undo() {
    const { sheet, past, future } = this.read();
    const earlier = past.pop();
    if (earlier) this.write({ sheet: earlier.sheet, past, future: [...future, sheet] });
  }

  redo() {
    const { sheet, past, future } = this.read();
    const later = future.pop();
    if (later) this.write({ sheet: later, past: [...past, { sheet, field: "" }], future });
  }
}

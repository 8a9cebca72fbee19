// A sheet and the rules that it is scored by. A blank sheet has Tonight's. From its first entry it keeps
// those, until the pad itself is told otherwise: so looking up another way to play never changes a winner.

/** @import { Tonight } from "../tonight.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Procedure } from "./types.js" */
import { data } from "../data.js";
import { isTonightUnsaid, playerCounts, setTonight } from "../tonight.js";
import { choiceIn, queryOf } from "../tonight/keeping.js";
import { dataWith, variantsAt } from "../variants/tick-boxes.js";
import { castAs, isBlank, isPad, roundInHand } from "./sheet.js";
import { Store } from "./store.js";

const idsIn = (/** @type {string} */ variants) => variants.split(",").filter(Boolean);

/**
 * All that could change a result.
 * @param {Sheet} sheet
 * @param {Procedure} procedure
 */
function reckoning(sheet, procedure) {
  const { inputs, requires, steps, outcomes, totals, until, winner } = procedure;
  const { players, seats } = roundInHand(sheet, procedure);
  return JSON.stringify([procedure.needsPlayers && players, seats.sort(), inputs, requires, steps, outcomes, totals, until, winner]);
}

export class Game {
  /**
   * @param {string} id of its procedure
   * @param {Tonight} tonight
   */
  constructor(id, tonight) {
    this.id = id;
    this.tonight = tonight;
    this.current = data.calculators[id];
    /** What the pad's own last change did to Tonight's game. */
    this.news = "";
    this.store = new Store(id, this.current.address, (sheet) => this.catchUp(sheet));
  }

  /** @param {Tonight} tonight */
  take(tonight) {
    Object.assign(this, { tonight, current: data.calculators[this.id], news: "" });
    // So that "Switch back" returns to the last choice that suited it.
    if (!isTonightUnsaid() && isPad(this.current) && !isBlank(this.store.read().sheet)) this.store.adjust(() => {});
  }

  /**
   * The count and the variants that score it on this page.
   * @param {Sheet} sheet
   */
  rulesOf(sheet) {
    const players = playerCounts().includes(sheet.players) ? sheet.players : 0;
    return { players, variants: variantsAt(idsIn(sheet.variants), players) };
  }

  /** @param {Sheet} sheet */
  procedureOf(sheet) {
    return dataWith(this.rulesOf(sheet).variants).calculators[this.id] ?? this.current;
  }

  /**
   * Was it begun with a variant that this page cannot turn on, or without one that it cannot turn off?
   * @param {Sheet} sheet
   */
  isForeign(sheet) {
    const own = idsIn(sheet.variants);
    if (data.builtWith) return own.sort().join() !== data.builtWith.join();
    return own.some((id) => !variantsAt([id], 0).includes(id));
  }

  /**
   * Gives it Tonight's rules and people.
   * @param {Sheet} sheet
   */
  follow(sheet) {
    const { choice, players, cast } = this.tonight;
    sheet.variants = (data.builtWith ?? [...choice.variants].sort()).join();
    sheet.search = queryOf(choice);
    if (players || isBlank(sheet) || !isPad(this.current) || !this.current.needsPlayers) sheet.players = players;
    castAs(sheet, this.current, cast.length <= sheet.players ? cast : []);
  }

  /**
   * Would Tonight's game score it otherwise?
   * @param {Sheet} sheet
   */
  isApart(sheet) {
    if (isBlank(sheet) || !isPad(this.current)) return false;
    const following = { ...sheet };
    this.follow(following);
    return this.isForeign(sheet) || reckoning(sheet, this.procedureOf(sheet)) !== reckoning(following, this.current);
  }

  /** @param {Sheet} sheet */
  catchUp(sheet) {
    if (this.isApart(sheet)) return;
    const { people } = sheet;
    this.follow(sheet);
    if (isBlank(sheet)) Object.assign(sheet, { passed: [], takesTotals: false });
    else sheet.people = people;
  }

  /** @type {typeof setTonight} */
  tell = (change, players) => {
    setTonight(change, players);
    this.news = this.tonight.news;
  };

  /**
   * Makes Tonight's game the one that a sheet was scored under.
   * @param {Sheet} sheet
   */
  restore(sheet) {
    this.tell({ ...this.rulesOf(sheet), with: choiceIn(sheet.search).with });
  }

  /** An earlier release kept Tonight's game only with a sheet. */
  resume() {
    const { sheet } = this.store.asStored();
    if (!this.store.text || !(isPad(this.current) || this.current.needsPlayers)) return;
    const choice = choiceIn(sheet.search);
    setTonight({ ...choice, ...this.rulesOf({ ...sheet, players: this.current.needsPlayers ? sheet.players : choice.players }) });
  }

  /**
   * A count that is chosen on the pad is the sheet's and Tonight's, and Undo takes both back.
   * @param {number} players
   * @param {(sheet: Sheet) => void} [edit]
   * @param {string} [leaver] the seat that is given up
   */
  recount(players, edit, leaver) {
    const { sheet } = this.store.read();
    const own = this.isApart(sheet) ? this.rulesOf(sheet) : {};
    this.store.change((one) => {
      edit?.(one);
      one.recounts++;
    });
    this.tell({ ...own, with: choiceIn(sheet.search).with.filter((id) => `_${id}` !== leaver) }, players);
    this.store.adjust((one) => this.follow(one));
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const { recounts } = this.store.read().sheet;
    this.store[way]();
    const { sheet } = this.store.asStored();
    this.news = "";
    if (sheet.recounts !== recounts) this.restore(sheet);
  }
}

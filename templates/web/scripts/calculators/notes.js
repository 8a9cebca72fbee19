// What a pad must own up to: that it cannot save, that its rules are not Tonight's, or that it holds entries which it is not counting.

/** @import { Game } from "./game.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Procedure } from "./types.js" */
import { make } from "../dom.js";
import { listing, say } from "../language.js";
import { rulesInWords } from "../tonight/panel.js";
import { controlsOf } from "./entries.js";
import { isBlank, isPad, nameOf, roundInHand, textOf } from "./sheet.js";

/**
 * The people who sit out, and the inputs that these rules lack, for which something was typed.
 * @param {Sheet} sheet
 * @param {Procedure} procedure
 */
function uncounted(sheet, procedure) {
  const found = [roundInHand(sheet, procedure), ...sheet.rounds].flatMap(({ seats, typed }) => {
    const known = new Set(procedure.inputs.flatMap((input) => controlsOf(input, seats)));
    return Object.keys(typed)
      .filter((control) => !known.has(control))
      .map((control) => {
        const [name, seat] = control.split("@");
        return seat && !seats.includes(seat) ? nameOf(sheet, seat, procedure) : textOf(sheet.labels, name) || name;
      });
  });
  const rounds = procedure.totals.length ? [] : sheet.rounds.map((_, n) => say("pad-numbered", { name: procedure.roundName, n: n + 1 }));
  return [...new Set([...found, ...rounds])];
}

/**
 * @param {Sheet} sheet
 * @param {Game} game
 * @param {() => void} changed
 */
function apart(sheet, game, changed) {
  /** @type {(word: string, act: () => void) => HTMLElement} */
  const button = (word, act) => {
    const click = () => {
      act();
      changed();
    };
    return make("button", { type: "button", click }, say(word));
  };
  const follow = button("pad-follow", () => game.store.change((now) => game.follow(now)));
  if (game.isForeign(sheet)) return make("div", {}, say("pad-other-variants"), make("div", { class: "buttons" }, follow));
  const back = button("pad-switch-back", () => game.restore(game.store.read().sheet));
  const rules = make("b", {}, rulesInWords(game.rulesOf(sheet)).join(" · "));
  return make("div", {}, say("pad-apart"), " ", rules, make("div", { class: "buttons" }, back, follow));
}

/**
 * @param {Sheet} sheet
 * @param {Procedure} procedure
 * @param {Game} game
 * @param {() => void} changed
 */
export function notes(sheet, procedure, game, changed) {
  const kept = uncounted(sheet, procedure);
  return [
    !game.store.isKept && (isPad(procedure) || !isBlank(sheet)) && make("p", {}, say("pad-unsaved")),
    game.isApart(sheet) && apart(sheet, game, changed),
    game.news && make("p", { class: "news" }, game.news),
    kept.length > 0 && make("p", {}, say("pad-kept", { names: listing(kept) })),
  ].flatMap((note) => note || []);
}

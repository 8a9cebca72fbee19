// Who is on the pad: how many, and their names.

/** @import { Game } from "./game.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Procedure } from "./types.js" */
import { all, make } from "../dom.js";
import { say } from "../language.js";
import { playerCounts } from "../tonight.js";
import { fill } from "./fields.js";
import { defaultName, nameOf, put, roundInHand, seat } from "./sheet.js";

/**
 * @param {HTMLElement} home
 * @param {Procedure} procedure
 * @param {Game} game
 * @param {(except?: EventTarget | null) => void} changed
 */
export function lineUp(home, procedure, game, changed) {
  const { store } = game;
  // Those of every variant, since another count may bring other rules.
  const counts = playerCounts();
  const choose = (/** @type {number} */ count) => {
    const { top } = home.getBoundingClientRect();
    game.recount(count);
    changed();
    scrollBy(0, home.getBoundingClientRect().top - top);
    // Other rules draw the pad afresh.
    all(`[name=_players][value="${count}"]`, home)[0]?.focus({ preventScroll: true });
  };
  const chips = counts.map((count) =>
    make("label", { class: "pick" }, make("input", { type: "radio", name: "_players", value: count, change: () => choose(count) }), make("span", {}, String(count))),
  );
  const howMany = make("fieldset", { class: "how-many" }, make("legend", {}, say("player-count")), make("div", {}, chips));
  howMany.hidden = !procedure.needsPlayers || counts.length < 2;

  const [listed, boxes] = [make("span", { class: "seated" }), make("div")];
  const names = make("details", { class: "names" }, make("summary", {}, say("pad-names"), " ", listed), boxes);
  let drawn = "";

  /** @param {string} id */
  function nameBox(id) {
    const label = defaultName(id, procedure);
    const box = make("input", { name: id, placeholder: label, "aria-label": label, maxlength: 40, autocapitalize: "words", enterkeyhint: "next" });
    box.addEventListener("input", () => {
      store.change((sheet) => {
        seat(sheet, roundInHand(sheet, procedure).seats);
        put(sheet.names, id, box.value);
      }, `name ${id}`);
      changed(box);
    });
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      const following = box.parentElement?.nextElementSibling?.querySelector("input");
      (following ?? names.querySelector("summary"))?.focus();
      names.open = Boolean(following);
    });
    return box;
  }

  /**
   * They go behind the rest with all that is theirs, and come back when there is a seat.
   * @param {string} id
   * @param {number} players
   */
  function leave(id, players) {
    game.recount(players, (sheet) => seat(sheet, [...roundInHand(sheet, procedure).seats.filter((other) => other !== id), id]), id);
    changed();
    all(".names summary", home)[0].focus();
  }

  /**
   * @param {Sheet} sheet
   * @param {EventTarget | null} except
   */
  function show(sheet, except) {
    const { players, seats } = roundInHand(sheet, procedure);
    const fewer = procedure.tables.filter(([, count]) => count === seats.length - 1).pop();
    if (drawn !== seats.join()) {
      const button = (/** @type {string} */ id) => fewer && make("button", { type: "button", click: () => leave(id, fewer[0]) }, "×");
      boxes.replaceChildren(...seats.map((id) => make("div", {}, nameBox(id), button(id))));
    }
    drawn = seats.join();
    const called = seats.map((id) => nameOf(sheet, id, procedure));
    all("button", boxes).forEach((button, n) => button.setAttribute("aria-label", say("pad-leaves", { name: called[n] })));
    listed.textContent = called.join(" · ");
    names.hidden = !procedure.perPlayer || !seats.length;
    fill(howMany, { _players: String(players) }, null);
    fill(boxes, sheet.names, except);
  }

  return { howMany, names, show };
}

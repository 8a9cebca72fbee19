// Gives each procedure its form, and keeps it in step with Tonight's game and other tabs.

/** @import { Procedure } from "./types.js" */
import { all } from "../dom.js";
import { followTonight, isTonightUnsaid } from "../tonight.js";
import { guardDoubleTaps } from "./double-tap.js";
import { formFor } from "./form.js";
import { Game } from "./game.js";
import { isBlank, isPad } from "./sheet.js";

/** @type {Map<HTMLElement, { game: Game, procedure?: Procedure, form?: ReturnType<typeof formFor> }>} */
const calculators = new Map();

/**
 * Other rules draw the form afresh.
 * @param {HTMLElement} home
 * @param {EventTarget | null} [except] the control that is being typed into
 */
function show(home, except) {
  const calculator = calculators.get(home);
  if (!calculator) return;
  const { game } = calculator;
  const procedure = game.procedureOf(game.store.read().sheet);
  if (procedure !== calculator.procedure) {
    calculator.form?.element.remove();
    calculator.form = formFor(home, procedure, game, (control) => show(home, control));
    calculator.procedure = procedure;
    home.append(calculator.form.element);
  }
  calculator.form?.show(except);
}

const homes = () => all("[data-calculator]");

export function startCalculators() {
  followTonight((tonight) => {
    for (const home of homes()) {
      const earlier = calculators.get(home)?.game;
      const game = earlier ?? new Game(home.dataset.calculator ?? "", tonight);
      game.take(tonight);
      if (!earlier) calculators.set(home, { game });
      const { sheet, past } = game.store.read();
      // After New game the sheet is blank, but the table is still using it.
      if (!earlier && (!isBlank(sheet) || past.length)) home.setAttribute("open", "");
      show(home);
    }
  });
  const padsFirst = [...calculators.values()].map(({ game }) => game).sort((a, b) => Number(isPad(b.current)) - Number(isPad(a.current)));
  for (const game of padsFirst) if (isTonightUnsaid()) game.resume();
  guardDoubleTaps();
  addEventListener("storage", ({ key }) => {
    for (const home of homes()) if (key === calculators.get(home)?.game.store.key) show(home);
  });
  // A page that Back returns to has heard nothing while it was away.
  addEventListener("pageshow", ({ persisted }) => persisted && homes().forEach((home) => show(home)));
  addEventListener("beforeunload", (event) => {
    if ([...calculators.values()].some(({ game: { store } }) => !store.isKept && !isBlank(store.read().sheet))) event.preventDefault();
  });
}

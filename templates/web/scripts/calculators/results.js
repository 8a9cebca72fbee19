// A worked-out procedure in, its sentences and its table out.

/** @import { Procedure, Step } from "../data.js" */
/** @import { Child } from "../dom.js" */
/** @import { Read, Seat, Worksheet } from "../formulas.js" */
import { make } from "../dom.js";
import { inWords, say } from "../language.js";

/**
 * The facts that a step read, each once.
 * @param {Read[]} reads
 * @param {Record<string, string>} names
 */
function why(reads, names) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const [id, value] of reads) {
    const fact = `${inWords(id, names)} ${inWords(value, names)}`;
    counts.set(fact, (counts.get(fact) ?? 0) + 1);
  }
  return [...counts].map(([fact, count]) => (count > 1 ? `${count} × ${fact}` : fact)).join(" · ");
}

/**
 * @param {Procedure} procedure
 * @param {Worksheet} worksheet
 * @param {string[]} players their names
 */
function table({ steps, names, perPlayer }, { seats, reads }, players) {
  const shown = steps.filter((step) => step.shown);
  /** @type {(step: Step, seat: Seat) => HTMLElement} */
  const cell = (step, seat) => make("td", {}, inWords(seat[step.name], names, step));
  /** @type {(heading: Child[], cells: Child[]) => HTMLElement} */
  const row = (heading, cells) => make("tr", {}, make("th", { scope: "row" }, heading), cells);
  if (perPlayer) {
    const head = make("tr", {}, make("td"), shown.map((step) => make("th", { scope: "col" }, step.label)));
    const rows = seats.map((seat, n) => row([players[n]], shown.map((step) => cell(step, seat))));
    return make("table", {}, make("thead", {}, head), make("tbody", {}, rows));
  }
  const rows = shown.map((step) => row([step.label, make("small", {}, why(reads[step.name], names))], [cell(step, seats[0])]));
  return make("table", {}, make("tbody", {}, rows));
}

/**
 * @param {Procedure} procedure
 * @param {Worksheet} worksheet
 * @param {string[]} players their names
 */
export function results(procedure, worksheet, players) {
  const sentences = worksheet.outcomes.map(({ text, seats }) =>
    procedure.perPlayer ? say("pair", { key: text, value: players.filter((_, n) => seats[n]).join(", ") }) : text,
  );
  return [...sentences.map((sentence) => make("p", {}, sentence)), table(procedure, worksheet, players)];
}

// A form for a procedure, which works it out again at each change.

/** @import { Input, Procedure } from "../data.js" */
/** @import { Seat } from "../formulas.js" */
import { data } from "../data.js";
import { make } from "../dom.js";
import { NoResult, workOut } from "../formulas.js";
import { say } from "../language.js";
import { followTonight } from "../tonight.js";
import { fieldFor, labelled, menu, numberField } from "./fields.js";
import { Refused } from "./numbers.js";
import { results } from "./results.js";

/**
 * @template T
 * @param {T | Refused} value
 */
function accepted(value) {
  if (value instanceof Refused) throw value;
  return value;
}

/**
 * @param {HTMLElement} home
 * @param {Procedure} procedure
 */
export function addCalculator(home, procedure) {
  const [least, most] = data.players;
  const counts = Array.from({ length: Math.max(most - least + 1, 1) }, (_, n) => least + n);
  const playerCount = menu("players", counts.map((count) => [count, String(count)]));
  const given = (/** @type {Input["given"]} */ how) => procedure.inputs.filter((input) => input.given === how);
  const fieldsFor = (/** @type {Input["given"]} */ how) =>
    given(how).map((input) => ({ name: input.name, ...fieldFor(input, procedure) }));
  const shared = fieldsFor("once");
  const places = Array.from({ length: procedure.perPlayer ? Math.max(...counts) : 1 }, () => {
    const [fields, legend] = [fieldsFor("each"), make("legend")];
    return { fields, legend, element: make("fieldset", { class: "seat" }, legend, fields.map((f) => f.element)) };
  });
  const holders = given("seat").map((input) => ({ input, control: menu(input.name, places.map((_, n) => [n, ""])) }));
  const unknowns = Object.fromEntries(
    Object.entries(procedure.unknowns).map(([address, label]) => [address, numberField(address, label)]),
  );
  const output = make("output");
  /** @type {string[]} */
  let tonightsNames = [];

  /**
   * Shows a place for each player, and gives their names.
   * @param {number} players
   */
  function layTable(players) {
    const known = tonightsNames.length === players ? tonightsNames : [];
    const names = places.map((_, n) => known[n] || say("player", { n: n + 1 }));
    places.forEach(({ element, legend, fields }, n) => {
      element.hidden = n >= players || !fields.length;
      legend.textContent = names[n];
      for (const { control } of holders) Object.assign(control.options[n], { text: names[n], hidden: n >= players });
    });
    for (const { control } of holders) if (control.selectedIndex >= players) control.selectedIndex = 0;
    return names;
  }

  /**
   * @param {number} players
   * @returns {Seat[]}
   */
  function readSeats(players) {
    // Every field is read before any refusal stops the work, so that each shows its own message.
    const readAll = (/** @type {typeof shared} */ fields) => fields.map(({ name, read }) => ({ name, value: read() }));
    const [common, ...own] = [shared, ...places.slice(0, players).map(({ fields }) => fields)].map(readAll);
    return own.map((values, n) => ({
      players,
      ...Object.fromEntries([...common, ...values].map(({ name, value }) => [name, accepted(value)])),
      ...Object.fromEntries(holders.map(({ input, control }) => [input.name, control.selectedIndex === n])),
    }));
  }

  function update() {
    const players = Number(playerCount.value);
    const names = layTable(players);
    const needed = new Set();
    const supplied = (/** @type {string} */ address) => {
      needed.add(address);
      const value = unknowns[address].read();
      if (!unknowns[address].box.value.trim()) throw new NoResult(say("needs-value", { name: procedure.unknowns[address] }));
      return accepted(value);
    };
    try {
      output.replaceChildren(...results(procedure, workOut(procedure, readSeats(players), supplied), names));
    } catch (error) {
      if (!(error instanceof Refused || error instanceof NoResult)) throw error;
      output.replaceChildren(make("p", {}, error.message || say("no-result")));
    }
    for (const [address, { element }] of Object.entries(unknowns)) element.hidden = !needed.has(address);
  }

  home.append(
    make(
      "form",
      { input: update, submit: (event) => event.preventDefault() },
      procedure.needsPlayers && counts.length > 1 && labelled(say("player-count"), playerCount),
      [...shared, ...places].map(({ element }) => element),
      holders.map(({ input, control }) => labelled(input.label, control)),
      Object.values(unknowns).map(({ element }) => element),
      output,
    ),
  );
  followTonight(({ players, names }) => {
    const wanted = players || names.length;
    if (counts.includes(wanted)) playerCount.value = String(wanted);
    tonightsNames = names;
    update();
  });
}

// A field for each kind of input. One that cannot be read says why, beside itself.

/** @import { Input, Procedure, Value } from "../data.js" */
import { make } from "../dom.js";
import { say } from "../language.js";
import { LIST_ITEMS } from "../limits.js";
import { Refused, readList, readNumber, tooMany } from "./numbers.js";

/**
 * @template [T=Value]
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {() => T | Refused} read also shows or clears its message
 */

let idCount = 0;
const newId = () => `_field_${idCount++}`;

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {HTMLElement[]} parts the control, and any buttons round it
 */
export function labelled(label, control, parts = [control]) {
  control.id = newId();
  return make("div", { class: "field" }, make("label", { for: control.id }, label), parts);
}

/**
 * @param {string} name
 * @param {[value: string | number, text: string][]} options
 */
export const menu = (name, options) =>
  make("select", { name }, options.map(([value, text]) => make("option", { value }, text)));

/**
 * @template T
 * @param {string} label
 * @param {HTMLInputElement} control
 * @param {(typed: string) => T} parse
 * @param {HTMLElement[]} [parts]
 * @returns {Field<T>}
 */
function typedField(label, control, parse, parts) {
  const message = make("p", { class: "refusal", id: newId() });
  control.setAttribute("aria-describedby", message.id);

  function read() {
    try {
      const value = parse(control.value);
      control.removeAttribute("aria-invalid");
      message.textContent = "";
      return value;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      control.setAttribute("aria-invalid", "true");
      message.textContent = say("pair", { key: label, value: error.message });
      return error;
    }
  }

  return { element: make("div", { class: "typed" }, labelled(label, control, parts), message), read };
}

/**
 * @param {HTMLInputElement} box
 * @param {string} text
 */
function retype(box, text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {HTMLInputElement} box
 * @param {number} by
 * @param {number[]} bounds
 */
function nudge(box, by, bounds) {
  try {
    retype(box, String(readNumber(String(readNumber(box.value) + by), ...bounds)));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  }
}

/**
 * Not `type=number`, which drops what it dislikes as it is typed: "250 300" becomes 250300.
 * @param {string} name
 * @param {number[]} bounds
 */
function numberBox(name, bounds = []) {
  const box = make("input", { name, class: "number", inputmode: "numeric", autocomplete: "off" });
  box.addEventListener("keydown", (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    nudge(box, by, bounds);
  });
  return box;
}

/**
 * @param {string} name
 * @param {string} label
 * @returns {Field<number> & { box: HTMLInputElement }}
 */
export function numberField(name, label) {
  const box = numberBox(name);
  // An iPhone's number pad has no minus. The button takes no focus, so the pad stays up.
  const click = () => retype(box, /^\s*[-−]/.test(box.value) ? box.value.trim().slice(1) : `-${box.value.replace(/^\s*\+?/, "")}`);
  const sign = make("button", { type: "button", tabindex: -1, click, mousedown: (event) => event.preventDefault() }, "±");
  return { box, ...typedField(label, box, readNumber, [make("span", { class: "signed" }, box, sign)]) };
}

/**
 * How many there are of each choice.
 * @param {Input} input
 * @param {Procedure} procedure
 * @returns {Field}
 */
function countersField({ name, label, choices }, { names, icons }) {
  const bounds = [0, LIST_ITEMS];
  let total = 0;
  const counters = choices.map((id) => {
    const box = numberBox(`${name}.${id}`, bounds);
    box.value = "0";
    /** @type {(by: number, word: string, sign: string) => HTMLElement} */
    const button = (by, word, sign) =>
      make("button", { type: "button", "aria-label": say(word, { name: names[id] }), click: () => nudge(box, by, bounds) }, sign);
    const parse = (/** @type {string} */ typed) => {
      const count = readNumber(typed, ...bounds);
      if (total + count > LIST_ITEMS) throw tooMany();
      total += count;
      return Array(count).fill(id);
    };
    const counter = typedField(names[id], box, parse, [button(-1, "fewer", "−"), box, button(1, "more", "+")]);
    counter.element.querySelector("label")?.insertAdjacentHTML("afterbegin", icons[id]);
    return counter;
  });

  function read() {
    total = 0;
    const lists = counters.map((counter) => counter.read());
    return lists.find((list) => list instanceof Refused) ?? lists.flat();
  }

  return { element: make("fieldset", {}, make("legend", {}, label), counters.map(({ element }) => element)), read };
}

/**
 * @param {Input} input
 * @param {Procedure} procedure
 * @returns {Field}
 */
export function fieldFor(input, procedure) {
  const { name, label, base, isList, choices } = input;
  if (base === "boolean") {
    const tick = make("input", { name, type: "checkbox" });
    return { element: labelled(label, tick), read: () => tick.checked };
  }
  if (base === "text") {
    if (isList) return countersField(input, procedure);
    const choice = menu(name, choices.map((id) => [id, procedure.names[id]]));
    return { element: labelled(label, choice), read: () => choice.value };
  }
  if (isList) return typedField(label, make("input", { name, placeholder: "1, 2, 3", autocomplete: "off" }), readList);
  const field = numberField(name, label);
  field.box.placeholder = "0";
  return field;
}

// The controls under Tonight's game. They show the choice, and hold none of it.

/** @import { Choice } from "./keeping.js" */
import { all } from "../dom.js";
import { listing, say } from "../language.js";

/** @type {(key: string) => HTMLInputElement[]} */
const inputs = (key) => all(`#_tonight input[name=${key}][data-label]`);

/** What can be chosen, in the page's order. */
export const offered = (/** @type {keyof Choice} */ key) => inputs(key).map(({ value }) => value);

/** @type {(key: keyof Choice, values: (string | number)[]) => string[]} */
export const labelsOf = (key, values) =>
  inputs(key).flatMap(({ value, dataset }) => (values.map(String).includes(value) ? (dataset.label ?? "") : []));

/** @param {Pick<Choice, "players" | "variants">} rules */
export const rulesInWords = ({ players, variants }) => [...labelsOf("players", [players]), ...labelsOf("variants", variants)];

/** @type {(selector: string, text: string) => void} */
function tell(selector, text) {
  for (const place of all(`#_tonight ${selector}`)) if (place.textContent !== text) place.textContent = text;
}

/**
 * @param {Choice} choice
 * @param {{ missing: number, hides: boolean, mine: number }} cast
 * @param {string} news
 */
export function showChoice(choice, { missing, hides, mine }, news) {
  for (const input of inputs("me")) input.type = mine > 1 ? "checkbox" : "radio";
  for (const key of /** @type {const} */ (["players", "with", "me"])) {
    const values = [choice[key] || []].flat().map(String);
    /** @type {HTMLInputElement[]} */
    const controls = all(`#_tonight input[name=${key}]`);
    for (const input of controls) input.checked = input.value ? values.includes(input.value) : !values.length;
  }
  const said = rulesInWords(choice);
  if (hides) said.push(say("only", { names: labelsOf("with", choice.with).join(", ") }));
  if (choice.me.length) said.push(say("pair", { key: say("you-are"), value: listing(labelsOf("me", choice.me)) }));
  tell(".chosen", said.join(" · "));
  tell(".seats", missing > 0 ? say("tick-more", { count: missing }) : "");
  tell(".news", news);
}

/**
 * Puts the news under the controls that were last used, where the reader is looking.
 * @param {Element} input
 */
export function tellBeside(input) {
  for (const place of all("#_tonight .news")) input.closest("fieldset")?.append(place);
}

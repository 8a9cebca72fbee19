// The panel that says where a rule is written.

import { all, make, one } from "../web/scripts/dom.js";

const panel = one("#source");
let owner = "";
let showing = "";
let chosen = "";
let picked = showSource;
/** @type {HTMLElement | null} */
let opener = null;

/** @param {import("./types.js").Excerpt} excerpt */
function caption({ kind, variant, sheet, line }) {
  const what = { rule: "As written", translation: "Its translation", fact: "A value that it quotes" }[kind];
  const where = sheet === null ? `line ${line}` : `row ${line}${sheet && ` of the sheet “${sheet}”`}`;
  return `${what}${variant && ` in the variant “${variant}”`}: ${where}`;
}

/** @param {import("./types.js").Excerpt} excerpt */
function figureOf(excerpt) {
  const place = make("code", {}, `${excerpt.file}:${excerpt.line}`);
  const copy = async () => {
    getSelection()?.selectAllChildren(place);
    await navigator.clipboard.writeText(place.textContent ?? "").then(
      () => (button.textContent = "Copied"),
      () => (button.textContent = "Press Ctrl-C"),
    );
  };
  const button = make("button", { click: copy }, "Copy");
  const indents = excerpt.lines.flatMap(([, text]) => (text.trim() ? [text.search(/\S/)] : []));
  const shared = Math.min(...indents);
  const lines = excerpt.lines.map(([number, text]) => {
    const indent = Math.max(text.search(/\S/) - shared, 0);
    return make("div", { "data-line": number || "⋮", style: `--indent: ${indent}ch` }, make("span", { dir: "auto" }, text.slice(shared)));
  });
  const heading = make("figcaption", {}, make("span", {}, caption(excerpt)), place, button);
  return make("figure", {}, heading, make("div", { class: "lines" }, lines));
}

/** Lines move with each save, so it is asked for again. */
export async function refreshSource() {
  const asked = owner;
  if (!asked) return;
  const text = await fetch(`source.json?${encodeURIComponent(asked)}`).then((r) => r.text(), () => "");
  if (asked !== owner || !text || text === showing) return;
  showing = text;
  /** @type {import("./types.js").Source | null} */
  const source = JSON.parse(text);
  const figures = source?.excerpts.map(figureOf) ?? [];
  const absent = "This is not in the edition that is chosen above. If a variant adds it, tick that variant there.";
  one("#source h2").textContent = source?.name ?? asked;
  one("#excerpts").replaceChildren(...(figures.length ? figures : [make("p", {}, absent)]));
  panel.hidden = false;
}

export function markChosen(id = chosen) {
  chosen = id;
  for (const area of all(".area")) area.classList.toggle("chosen", area.dataset.owner === id);
}

/** @type {typeof showSource} */
export const pick = (...click) => picked(...click);

/** @param {typeof showSource} instead What a click on a rule does. */
export function whenPicked(instead) {
  picked = instead;
}

/**
 * The panel opens on the side of the window that the rule is not on.
 * @param {string} id
 * @param {HTMLElement} element
 * @param {boolean} takesFocus
 */
export async function showSource(id, element, takesFocus) {
  const { left, right } = element.getBoundingClientRect();
  [owner, opener] = [id, element];
  markChosen(id);
  await refreshSource();
  panel.classList.toggle("on-the-left", left + right > innerWidth * 1.05);
  one("#excerpts").scrollTop = 0;
  // In a narrow window it opens from the foot, perhaps over the rule.
  const hidden = element.getBoundingClientRect().top + 60 - panel.getBoundingClientRect().top;
  if (panel.offsetWidth === innerWidth && hidden > 0) element.closest("main section")?.scrollBy(0, hidden);
  if (takesFocus) panel.focus();
}

export function closeSource() {
  if (!owner) return;
  if (panel.contains(document.activeElement)) opener?.focus({ preventScroll: true });
  owner = showing = "";
  panel.hidden = true;
  markChosen("");
}

/** @param {KeyboardEvent} event */
const closeOnEscape = (event) => event.key === "Escape" && closeSource();

/**
 * The web page is served as it is built, so all this is done from outside it.
 * @param {Window & typeof globalThis} frame
 */
export function followClicksIn(frame) {
  const RULE = "[data-entry][id], .example[id]";
  const sheet = new frame.CSSStyleSheet();
  sheet.replaceSync(`:is(${RULE}):hover:not(:has(:is(${RULE}):hover)) { outline: 2px solid #2f7df6aa; outline-offset: -1px }`);
  frame.document.adoptedStyleSheets = [sheet];
  frame.addEventListener("keydown", closeOnEscape);
  frame.addEventListener("click", (event) => {
    const target = event.target instanceof frame.Element ? event.target : null;
    const rule = target?.closest(RULE);
    // What the page answers for itself is left to it.
    if (target?.closest("a:not(.own), button, input, select, textarea, label, svg, details.tool")) return;
    if (rule instanceof frame.HTMLElement && target?.isConnected) showSource(rule.id, rule, false);
  });
}

one("#close").addEventListener("click", closeSource);
addEventListener("keydown", closeOnEscape);

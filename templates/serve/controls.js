// The menus and tick-boxes. The server keeps what is chosen, so every tab shows the same.

import { make, one } from "../web/scripts/dom.js";

const LABELS = { layout: "Layout", paper: "Paper", card: "Card", detail: "Detail", lang: "Language" };
const MARKED = "One aid for play with or without the variants: those that are ticked, or else all.";

let showing = "";
let sent = Promise.resolve();

/**
 * One at a time, since each builds on the last.
 * @param {string} name
 * @param {string | boolean} value
 */
export function choose(name, value) {
  const request = { method: "POST", body: JSON.stringify([name, value]) };
  const last = showing;
  showing = ""; // what is on the screen is now the reader's doing
  sent = sent.then(async () => {
    const response = await fetch("choose", request).catch(() => null);
    if (!response?.ok && !showing && last) showControls(JSON.parse(last));
  });
}

/** Waits until the server has each choice that was made. */
export const allChosen = () => sent;

/** @param {string} code */
function languageName(code) {
  try {
    return new Intl.DisplayNames(["en"], { type: "language" }).of(code) ?? code;
  } catch {
    return code || "The game's own"; // a file's name need not be a language's
  }
}

/** @param {import("./types.js").Menu} menu */
function menuOf({ name, value, options }) {
  const select = make(
    "select",
    { id: `choose-${name}` },
    options.map(([value, label]) => make("option", { value }, name === "lang" ? languageName(label) : label)),
  );
  select.value = value;
  select.addEventListener("change", () => choose(name, select.value));
  return make("span", { class: "menu" }, make("label", { for: select.id }, LABELS[name]), select);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string} title
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} change
 */
function tickBox(id, label, title, isOn, change) {
  const box = make("input", { type: "checkbox", id, title });
  box.checked = isOn;
  box.addEventListener("change", () => change(box.checked));
  return make("label", { class: "tick", title }, box, make("bdi", {}, label));
}

/** @param {import("./types.js").Controls} controls */
export function showControls(controls) {
  // Making them again would shut a menu that is open.
  if (showing === JSON.stringify(controls)) return;
  showing = JSON.stringify(controls);
  const { menus, variants, marked } = controls;
  const boxes = variants.map(({ id, name, isOn, note }) =>
    tickBox(`variant-${id}`, name, note, isOn, (isOn) => choose(isOn ? "tick" : "untick", id)),
  );
  if (marked !== null) boxes.push(tickBox("choose-marked", "All in one, marked", MARKED, marked, (isOn) => choose("marked", isOn)));
  const group = make("span", { role: "group", "aria-label": "Variants" }, make("span", {}, "Variants"), boxes);
  const focused = document.activeElement?.id ?? "";
  one("#controls").replaceChildren(...menus.map(menuOf), ...(boxes.length ? [group] : []));
  if (/^(choose|variant)-/.test(focused)) document.getElementById(focused)?.focus();
}

// The controls for one rule.

import { all, make, one } from "../../web/scripts/dom.js";
import { markChosen } from "../sources.js";
import { ask, tell } from "./asking.js";
import { showPictures } from "./pins.js";
import { childrenOf, inTurn, offer, outline, ruleOf, set, showValues, whenOutlined, write } from "./settings.js";

const holder = one("#chapter-keys");
const [picker, side] = /** @type {HTMLSelectElement[]} */ ([one("#chapter"), one("#side")]);
const search = /** @type {HTMLInputElement} */ (one("#icon-search"));
/** @type {import("../types.js").Leaflet | null} */
let leaflet = null;

const chosen = () => holder.dataset.owner ?? "";
/** @type {(id: string) => number} */
const depthOf = (id, parent = ruleOf(id)?.parent ?? "") => (parent !== id && ruleOf(parent) ? 1 + depthOf(parent) : 0);
/** @returns {string[][]} */
const plan = () => [outline.keys.leaflet?.sheet?.pages || []].flat().map((page) => [page].flat());

/**
 * A row of a table stands for its table.
 * @param {string} id
 */
export function chooseChapter(id = chosen()) {
  const able = outline.rules.filter(({ isFixed }) => !isFixed);
  let rule = ruleOf(id);
  while (rule?.isFixed) rule = ruleOf(rule.parent);
  rule ??= ruleOf(chosen()) ?? able[0];
  holder.hidden = !rule;
  one("#no-chapters").hidden = Boolean(rule);
  offer(picker, able.map(({ id, name }) => [id, "\u2003".repeat(depthOf(id)) + name]));
  if (!rule) return;
  if (rule.id !== chosen()) search.value = "";
  picker.value = holder.dataset.owner = rule.id;
  one("#show").hidden = !childrenOf(rule.id).length;
  one("#on-a-sheet").hidden = leaflet?.layout !== "sheet" || rule.parent !== "rules";
  one("#span").dataset.key = `leaflet.sheet.spans.${rule.id}`;
  side.value = `${plan().findIndex((page) => page.includes(chosen()))}`;
  showValues();
  if (!holder.offsetParent) return;
  markChosen(rule.id);
  markIcon();
  showIcons().catch(tell);
  showPictures(rule).catch(tell);
}

/**
 * The view follows the chosen chapter to another page.
 * @param {import("../types.js").Leaflet | null} pages
 */
export function showPlaces(pages) {
  const [was, now] = [leaflet, pages].map((laidOut) => laidOut?.pages.findIndex(({ entries }) => entries.includes(chosen())) ?? -1);
  if (now !== was && holder.offsetParent) all("#spreads > *")[now]?.scrollIntoView({ block: "nearest" });
  leaflet = pages;
}

function markIcon() {
  for (const button of all("#icons button")) button.ariaPressed = `${button.dataset.icon === ruleOf(chosen())?.keys.icon}`;
}

async function showIcons() {
  const [list, words] = [one("#icons"), search.value.trim()];
  if (list.dataset.of === words) return;
  list.dataset.of = words;
  /** @type {[string, string][]} */
  const found = await ask("../icons", { words });
  if (list.dataset.of !== words) return;
  const buttons = found.map(([name, picture]) => {
    const label = name.replace("mdi:", "").replaceAll("-", " ");
    return make("button", { "data-icon": name, title: label, "aria-label": label, click: () => set(chosen(), ["icon"], name) }, make("img", { src: picture, alt: "" }));
  });
  list.replaceChildren(...(buttons.length ? buttons : [make("p", { class: "dim" }, "Nothing has that name. Try a plainer word, in English.")]));
  markIcon();
}

/** The first choice of a side writes down where every other chapter is now, so that they stay. */
function moveToSide() {
  const [id, to] = [chosen(), Number(side.value)];
  inTurn(async () => {
    if (to < 0) return write("", ["leaflet", "sheet", "pages"], null);
    const sides = plan().map((page) => page.filter((other) => other !== id));
    const top = ["rules", "characters", "actions"];
    const chapters = [...new Set(outline.rules.filter((rule) => top.includes(rule.parent)).map((rule) => (rule.parent === "rules" ? rule.id : rule.parent)))];
    for (const other of plan().length ? [id] : chapters) {
      const now = Math.max(leaflet?.pages.findIndex((page) => page.entries.includes(other)) ?? 0, 0);
      const page = (sides[other === id ? to : now] ??= []);
      const next = page.findIndex((placed) => chapters.indexOf(placed) > chapters.indexOf(other));
      page.splice(next < 0 ? page.length : next, 0, other);
    }
    return write("", ["leaflet", "sheet", "pages"], sides.filter((page) => page.length));
  });
}

let typing = 0;
search.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(() => showIcons().catch(tell), 200);
});
picker.addEventListener("change", () => chooseChapter(picker.value));
side.addEventListener("change", moveToSide);
whenOutlined.push(() => chooseChapter());

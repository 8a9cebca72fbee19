// The game's spreadsheets: which column is which, and whether their rows are cards.

import { all, make, one } from "../../web/scripts/dom.js";
import { choose } from "../controls.js";
import { whenChosen } from "./asking.js";
import { added, childrenOf, inTurn, offer, outline, ruleOf, whenOutlined, write } from "./settings.js";

const ROLES = { name: "Name", summary: "Summary", text: "Text", icon: "Icon", colour: "Colour", group_by: "Group by" };
let showing = "";

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const field = (label, control) => make("label", { class: "field" }, make("span", {}, label), control);

/** @param {import("./types.js").Table} table */
function cardOf({ id, keys, headings, rows }) {
  const roles = Object.entries(ROLES).map(([key, label]) => {
    const select = make("select", { "data-key": `from.${key}` });
    offer(select, [["", key === "name" ? "Automatic" : "None"], ...headings.map((heading) => [heading, heading])]);
    return field(label, select);
  });
  const cells = rows.map((row) => make("tr", {}, row.map((cell) => make("td", { dir: "auto" }, cell))));
  const sample = make("table", {}, make("tr", {}, headings.map((heading) => make("th", { dir: "auto" }, heading))), cells);
  return make(
    "div",
    { class: "table", "data-owner": id },
    make("h3", {}, ruleOf(id)?.name ?? id, make("span", { class: "dim" }, ` from ${keys.file}${keys.sheet ? `, sheet ${keys.sheet}` : ""}`)),
    make("div", { class: "sample", tabindex: 0, role: "group", "aria-label": "Its first rows" }, sample),
    make("div", { class: "fields" }, roles, field("Heading row", make("input", { type: "text", "data-key": "from.heading_row", placeholder: "Automatic" }))),
    make("label", { class: "check" }, make("input", { type: "checkbox", "data-key": "from.markup" }), "Read **bold**, lists and :icons: in its cells"),
    make("button", { click: () => makeCards(id) }, "Make a card of each row"),
  );
}

/** @param {string} id */
function makeCards(id) {
  inTurn(async () => {
    await write("", ["leaflet", "cards", "each"], id);
    choose("layout", "cards");
  });
}

/** @param {File} file */
export function addTable(file) {
  return inTurn(async () => {
    const name = await added(file);
    const wanted = `${name.replace(/\.\w+$/, "")}-table`;
    let id = wanted;
    for (let n = 2; ruleOf(id); n++) id = `${wanted}-${n}`;
    await write("", ["rules", id], { name: file.name.replace(/\.\w+$/, ""), show: "table", from: { file: name } });
  });
}

whenOutlined.push(() => {
  const now = JSON.stringify(outline.tables.map(({ id, keys, headings, rows }) => [id, ruleOf(id)?.name, keys.file, headings, rows]));
  if (now !== showing) one("#tables").replaceChildren(...outline.tables.map(cardOf));
  showing = now;
  const own = outline.rules.filter(({ isFixed }) => !isFixed);
  const parents = own.filter(({ id }) => childrenOf(id).length);
  offer(one("#each"), [["", "All the rules, run over the cards"], ...parents.map(({ id, name }) => [id, `A card for each in “${name}”`])]);
  offer(one("#back"), [["", "Nothing"], ["cover", "The cover"], ...own.map(({ id, name }) => [id, name])]);
  const headings = outline.tables.find(({ id }) => id === outline.keys.leaflet?.cards?.each)?.headings ?? [];
  one("#card-columns").hidden = !headings.length;
  for (const select of /** @type {HTMLSelectElement[]} */ (all("#card-columns select"))) {
    offer(select, [["", "None"], ...headings.map((heading) => [heading, heading])]);
  }
});
whenChosen(one("#add-table"), ([file]) => addTable(file));

// Waits for each rebuild, and changes only what changed, so the reader's place is kept.

import { all, make, one } from "../web/scripts/dom.js";
import { choose, showControls } from "./controls.js";
import { blankPicture, showPicture } from "./pictures.js";
import { followClicksIn, refreshSource } from "./sources.js";

/**
 * @typedef {import("./types.js").State} State
 * @typedef {import("./types.js").Leaflet} Leaflet
 */

/** @type {Record<State["status"], string>} */
const STATUS = {
  building: "Building…",
  switching: "Switching…",
  updating: "Updating…",
  broken: "Showing the last good pages",
  proving: "Up to date; proving the fold…",
  proved: "Up to date",
  unproved: "These pages cannot be printed yet",
  stopped: "Stopped: run colt-leaflet serve again",
};

/** What the studio does in its own way. */
const own = {
  /** @type {(problem: import("./types.js").Problem) => HTMLElement} */
  problem: ({ severity, text }) => make("pre", { class: severity }, text),
  /** @type {(web: string, search: string) => string} */
  webAddress: (web, search) => `${location.origin}/${web}${search}`,
  /** @type {(state: State) => void} */
  shown() {},
};

/** @type {State} */
let state = { version: "", status: "building", title: "Preview", problems: [], leaflet: null, controls: null, wayBack: "" };

/** @param {Leaflet} leaflet */
function showPages({ pages, dropped, leftOut, view }) {
  const spreads = one("#spreads");
  spreads.className = view;
  for (const extra of [...spreads.children].slice(pages.length)) extra.remove();
  pages.forEach((page, index) => {
    const { name } = page;
    const figure = spreads.children[index] ?? spreads.appendChild(make("figure", {}, blankPicture(index + 1), make("figcaption")));
    showPicture(figure, page);
    const meter = make("meter", { max: 100, value: page.full, "aria-label": name });
    figure.lastElementChild?.replaceChildren(name, meter, `${page.full}% full`);
  });
  const missing = Object.entries({ "Left off, for lack of room": dropped, [view === "cards" ? "Not on these cards" : "Not in this layout"]: leftOut });
  one("#dropped").textContent = missing.flatMap(([why, names]) => (names.length ? `${why}: ${names.join(", ")}.` : [])).join(" ");
  one("#dropped").classList.toggle("warning", dropped.length > 0);
}

/** @param {Leaflet} leaflet */
function showSheets({ pages, sheets, web }) {
  const view = one("#sides");
  if (view.dataset.showing === web) return;
  view.dataset.showing = web;
  /** @param {import("./types.js").PlacedPage} placed */
  const picture = ({ page, x, y, width, turn }) => {
    const holder = blankPicture(page);
    holder.style.cssText = `left: ${100 * x}%; top: ${100 * y}%; width: ${100 * width}%; rotate: ${turn}deg`;
    if (pages[page - 1]) showPicture(holder, pages[page - 1]);
    return holder;
  };
  const sides = sheets.flatMap((sheet, index) =>
    sheet.map((side, isBack) => {
      const caption = make("figcaption", {}, `Sheet ${index + 1}, ${isBack ? "back" : "front"}`);
      return make("figure", {}, make("div", { class: "side" }, side.map(picture)), caption);
    }),
  );
  view.replaceChildren(...sides);
}

/** @param {Leaflet} leaflet */
function showWebPage({ web }) {
  const frame = /** @type {HTMLIFrameElement} */ (one("iframe"));
  if (frame.dataset.showing === web) return;
  frame.dataset.showing = web;
  // There is none to read if the frame holds the browser's error page, or another site.
  const was = frame.contentDocument?.defaultView;
  const scrolled = was?.scrollY ?? 0;
  frame.onload = () => {
    const loaded = frame.contentDocument?.defaultView;
    loaded?.scrollTo(0, scrolled);
    if (loaded) followClicksIn(loaded);
  };
  frame.contentWindow?.location.replace(own.webAddress(web, was?.location.search ?? ""));
}

function showProblems() {
  const { problems, wayBack, status } = state;
  const back = make("button", { click: () => choose("back", true) }, "Go back to them");
  const stuck = make("p", {}, make("span", {}, "That choice cannot be shown yet. These pages are still: ", make("b", {}, wayBack)), back);
  one("#problems").replaceChildren(...(wayBack ? [stuck] : []), ...problems.map(own.problem));
  one("#problems").hidden = !problems.length || status === "switching";
}

function show() {
  const { status, title, leaflet, controls } = state;
  const view = /** @type {const} */ (["sheets", "web"]).find((name) => location.hash === `#${name}`) ?? "pages";
  for (const section of all("[data-view]")) section.hidden = section.dataset.view !== view;
  for (const link of all("nav[aria-label=Views] a")) link.ariaCurrent = link.getAttribute("href") === `#${view}` ? "page" : null;
  document.title = one("h1").textContent = title;
  document.body.dataset.status = status;
  one("#status").textContent = status === "broken" && !leaflet ? "Waiting for a repair" : STATUS[status];
  one("#controls").toggleAttribute("disabled", status === "stopped");
  one("main").classList.toggle("empty", !leaflet);
  if (controls) showControls(controls);
  showProblems();
  if (leaflet && status !== "stopped") {
    document.body.style.setProperty("--aspect", `${leaflet.aspect}`);
    document.body.style.setProperty("--sheet-aspect", `${leaflet.sheetAspect}`);
    ({ pages: showPages, sheets: showSheets, web: showWebPage })[view](leaflet);
  }
  own.shown(state);
}

async function listen() {
  for (;;) {
    /** @type {State | null} */
    const latest = await fetch(`state.json?${state.version}`)
      .then((response) => response.json())
      .catch(() => null);
    if (latest?.version === state.version && latest.status === state.status) continue;
    const isNew = latest && latest.leaflet?.web !== state.leaflet?.web;
    state = latest ?? { ...state, status: "stopped" };
    show();
    if (isNew) refreshSource();
    if (!latest) await new Promise((resume) => setTimeout(resume, 1000));
  }
}

/** @param {Partial<typeof own>} changes */
export function startPreview(changes = {}) {
  Object.assign(own, changes);
  addEventListener("hashchange", show);
  show();
  listen();
}
